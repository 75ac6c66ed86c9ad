BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0006');
CREATE TABLE chat (
	table_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	text TEXT NOT NULL, 
	PRIMARY KEY (table_id, number), 
	FOREIGN KEY(table_id) REFERENCES tables (id)
);
CREATE TABLE events (
	table_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (table_id, number), 
	FOREIGN KEY(table_id) REFERENCES tables (id)
);
INSERT INTO "events" VALUES('8b4fgc3zbn',0,'{"standing":{"scores":[0,0,0,0],"deal":0,"seats":[0,1,2,3],"repeats":0,"stakes":0,"hands_played":0,"hands_left":null},"hands":[["1m","8m","4p","6p","7p","9p","1s","8s","9s","2z","3z","4z","5z"],["1m","3m","6m","2p","8p","8p","1s","5s","5s","6s","7s","2f","5f"],["1m","3m","4m","6p","2s","4s","5s","7s","9s","9s","1z","7z","3f"],["3m","4m","5m","9m","4s","4s","7s","8s","8s","3z","3z","3z","4z"]],"tiles_left":92,"wall":{"tiles":["9p","4z","8m","1m","1m","2p","8p","3m","7z","5s","1m","9s","8s","4z","4s","3z","6p","7p","8s","1s","7s","5s","1s","6m","7s","9s","3m","4m","4m","5m","4s","3z","4p","5z","2z","9s","8p","6s","2f","5f","3f","2s","4s","6p","9m","3m","8s","3z","3z","5s","1z","7s","1z","6s","3s","4p","5s","4z","2m","6z","2p","1z","6m","3s","6z","5p","1s","6p","7z","7s","6z","7m","5p","2m","8p","3p","1p","5z","4s","9m","7p","9m","5z","5p","6s","9p","6z","5m","9m","1f","7m","7z","8m","2m","5p","4f","4p","4z","4p","4m","2m","7p","8m","7z","2z","7m","2p","2z","6p","2s","6m","3p","2s","3m","2z","8p","2s","1z","3p","5m","3s","6f","8s","8f","4m","3p","2p","1s","1p","1m","5m","8m","3s","6m","1p","6s","9p","9s","9p","7m","5z","7f","7p","1p"],"dice":[2,5]},"dice":[2,5],"type":"hand_started"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',1,'{"seat":1,"tile":"2f","type":"flower_shown"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',2,'{"seat":1,"tile":"1p","replacement":true,"type":"drew"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',3,'{"seat":1,"tile":"5f","type":"flower_shown"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',4,'{"seat":1,"tile":"7p","replacement":true,"type":"drew"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',5,'{"seat":2,"tile":"3f","type":"flower_shown"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',6,'{"seat":2,"tile":"7f","replacement":true,"type":"drew"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',7,'{"seat":2,"tile":"7f","type":"flower_shown"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',8,'{"seat":2,"tile":"5z","replacement":true,"type":"drew"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',9,'{"seat":0,"tile":"1z","replacement":false,"type":"drew"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',10,'{"seat":0,"tile":"9p","drawn":false,"riichi":false,"type":"discarded"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',11,'{"seat":1,"action":{"kind":"pass","tile":null,"using":[],"drawn":false},"type":"answered"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',12,'{"seat":1,"tile":"6s","replacement":false,"type":"drew"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',13,'{"seat":1,"tile":"6s","drawn":true,"riichi":false,"type":"discarded"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',14,'{"seat":2,"action":{"kind":"chi","tile":"6s","using":["5s","7s"],"drawn":false},"type":"answered"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',15,'{"seat":2,"meld":{"kind":"chi","tiles":["5s","6s","7s"],"called":"6s","source":1,"added":null},"face_down":false,"robbers":[],"type":"melded"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',16,'{"seat":2,"tile":"1z","drawn":false,"riichi":false,"type":"discarded"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',17,'{"seat":3,"tile":"3s","replacement":false,"type":"drew"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',18,'{"seat":3,"tile":"4z","drawn":false,"riichi":false,"type":"discarded"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',19,'{"seat":0,"tile":"4p","replacement":false,"type":"drew"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',20,'{"seat":0,"tile":"1z","drawn":false,"riichi":false,"type":"discarded"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',21,'{"seat":1,"tile":"5s","replacement":false,"type":"drew"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',22,'{"seat":1,"tile":"5s","drawn":true,"riichi":false,"type":"discarded"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',23,'{"seat":2,"tile":"4z","replacement":false,"type":"drew"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',24,'{"seat":2,"tile":"4z","drawn":true,"riichi":false,"type":"discarded"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',25,'{"seat":3,"tile":"2m","replacement":false,"type":"drew"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',26,'{"seat":3,"tile":"9m","drawn":false,"riichi":false,"type":"discarded"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',27,'{"seat":0,"tile":"6z","replacement":false,"type":"drew"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',28,'{"seat":0,"tile":"4z","drawn":false,"riichi":false,"type":"discarded"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',29,'{"seat":1,"tile":"2p","replacement":false,"type":"drew"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',30,'{"seat":1,"tile":"2p","drawn":true,"riichi":false,"type":"discarded"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',31,'{"seat":2,"tile":"1z","replacement":false,"type":"drew"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',32,'{"seat":2,"tile":"1z","drawn":true,"riichi":false,"type":"discarded"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',33,'{"seat":3,"tile":"6m","replacement":false,"type":"drew"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',34,'{"seat":3,"tile":"3s","drawn":false,"riichi":false,"type":"discarded"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',35,'{"seat":0,"tile":"3s","replacement":false,"type":"drew"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',36,'{"seat":0,"tile":"2z","drawn":false,"riichi":false,"type":"discarded"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',37,'{"seat":1,"tile":"6z","replacement":false,"type":"drew"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',38,'{"seat":1,"tile":"6z","drawn":true,"riichi":false,"type":"discarded"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',39,'{"seat":2,"tile":"5p","replacement":false,"type":"drew"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',40,'{"seat":2,"tile":"1m","drawn":false,"riichi":false,"type":"discarded"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',41,'{"seat":3,"action":{"kind":"chi","tile":"1m","using":["2m","3m"],"drawn":false},"type":"answered"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',42,'{"seat":3,"meld":{"kind":"chi","tiles":["1m","2m","3m"],"called":"1m","source":2,"added":null},"face_down":false,"robbers":[],"type":"melded"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',43,'{"seat":3,"tile":"8s","drawn":false,"riichi":false,"type":"discarded"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',44,'{"seat":0,"tile":"1s","replacement":false,"type":"drew"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',45,'{"seat":0,"tile":"6z","drawn":false,"riichi":false,"type":"discarded"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',46,'{"seat":1,"tile":"6p","replacement":false,"type":"drew"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',47,'{"seat":1,"tile":"6p","drawn":true,"riichi":false,"type":"discarded"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',48,'{"seat":2,"tile":"7z","replacement":false,"type":"drew"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',49,'{"seat":2,"tile":"5z","drawn":false,"riichi":false,"type":"discarded"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',50,'{"seat":3,"tile":"7s","replacement":false,"type":"drew"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',51,'{"seat":3,"tile":"7s","drawn":true,"riichi":false,"type":"discarded"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',52,'{"seat":0,"action":{"kind":"chi","tile":"7s","using":["8s","9s"],"drawn":false},"type":"answered"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',53,'{"seat":0,"meld":{"kind":"chi","tiles":["7s","8s","9s"],"called":"7s","source":3,"added":null},"face_down":false,"robbers":[],"type":"melded"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',54,'{"seat":0,"tile":"5z","drawn":false,"riichi":false,"type":"discarded"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',55,'{"seat":1,"tile":"6z","replacement":false,"type":"drew"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',56,'{"seat":1,"tile":"6z","drawn":true,"riichi":false,"type":"discarded"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',57,'{"seat":2,"tile":"7m","replacement":false,"type":"drew"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',58,'{"seat":2,"tile":"7m","drawn":true,"riichi":false,"type":"discarded"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',59,'{"seat":3,"action":{"kind":"chi","tile":"7m","using":["5m","6m"],"drawn":false},"type":"answered"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',60,'{"seat":3,"meld":{"kind":"chi","tiles":["5m","6m","7m"],"called":"7m","source":2,"added":null},"face_down":false,"robbers":[],"type":"melded"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',61,'{"seat":3,"tile":"4m","drawn":false,"riichi":false,"type":"discarded"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',62,'{"seat":0,"tile":"5p","replacement":false,"type":"drew"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',63,'{"seat":0,"tile":"3z","drawn":false,"riichi":false,"type":"discarded"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',64,'{"seat":3,"action":{"kind":"pass","tile":null,"using":[],"drawn":false},"type":"answered"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',65,'{"seat":1,"tile":"2m","replacement":false,"type":"drew"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',66,'{"seat":1,"tile":"2m","drawn":true,"riichi":false,"type":"discarded"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',67,'{"seat":2,"action":{"kind":"chi","tile":"2m","using":["3m","4m"],"drawn":false},"type":"answered"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',68,'{"seat":2,"meld":{"kind":"chi","tiles":["2m","3m","4m"],"called":"2m","source":1,"added":null},"face_down":false,"robbers":[],"type":"melded"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',69,'{"seat":2,"tile":"7z","drawn":false,"riichi":false,"type":"discarded"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',70,'{"seat":3,"tile":"8p","replacement":false,"type":"drew"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',71,'{"seat":3,"tile":"8p","drawn":true,"riichi":false,"type":"discarded"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',72,'{"seat":1,"action":{"kind":"pass","tile":null,"using":[],"drawn":false},"type":"answered"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',73,'{"seat":0,"action":{"kind":"pass","tile":null,"using":[],"drawn":false},"type":"answered"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',74,'{"seat":0,"tile":"3p","replacement":false,"type":"drew"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',75,'{"seat":0,"tile":"1m","drawn":false,"riichi":false,"type":"discarded"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',76,'{"seat":1,"tile":"1p","replacement":false,"type":"drew"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',77,'{"seat":1,"tile":"1p","drawn":true,"riichi":false,"type":"discarded"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',78,'{"seat":2,"tile":"5z","replacement":false,"type":"drew"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',79,'{"seat":2,"tile":"7z","drawn":false,"riichi":false,"type":"discarded"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',80,'{"seat":3,"tile":"4s","replacement":false,"type":"drew"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',81,'{"seat":3,"tile":"3z","drawn":false,"riichi":false,"type":"discarded"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',82,'{"seat":0,"tile":"9m","replacement":false,"type":"drew"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',83,'{"seat":0,"tile":"3s","drawn":false,"riichi":false,"type":"discarded"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',84,'{"seat":1,"tile":"7p","replacement":false,"type":"drew"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',85,'{"seat":1,"tile":"7p","drawn":true,"riichi":false,"type":"discarded"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',86,'{"seat":2,"action":{"kind":"chi","tile":"7p","using":["5p","6p"],"drawn":false},"type":"answered"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',87,'{"seat":2,"meld":{"kind":"chi","tiles":["5p","6p","7p"],"called":"7p","source":1,"added":null},"face_down":false,"robbers":[],"type":"melded"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',88,'{"seat":2,"tile":"5z","drawn":false,"riichi":false,"type":"discarded"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',89,'{"seat":3,"tile":"9m","replacement":false,"type":"drew"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',90,'{"seat":3,"tile":"9m","drawn":true,"riichi":false,"type":"discarded"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',91,'{"seat":0,"tile":"5z","replacement":false,"type":"drew"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',92,'{"seat":0,"tile":"5z","drawn":true,"riichi":false,"type":"discarded"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',93,'{"seat":1,"tile":"5p","replacement":false,"type":"drew"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',94,'{"seat":1,"tile":"5p","drawn":true,"riichi":false,"type":"discarded"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',95,'{"seat":2,"tile":"6s","replacement":false,"type":"drew"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',96,'{"seat":2,"tile":"6s","drawn":true,"riichi":false,"type":"discarded"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',97,'{"seat":3,"action":{"kind":"win","tile":"6s","using":[],"drawn":false},"type":"answered"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',98,'{"outcome":{"ending":"win","wins":[{"seat":3,"source":2,"base":1,"liabilities":[]}],"ready":[],"nagashi":[],"staked":[]},"settlement":{"payments":[{"payer":2,"payee":3,"amount":1,"purpose":"hand"}],"standing":{"scores":[0,0,-1,1],"deal":1,"seats":[1,2,3,0],"repeats":0,"stakes":0,"hands_played":1,"hands_left":null},"game_over":"last_deal"},"scores":[{"parts":[{"code":"mahjong","value":1,"unit":"chip","group":null,"tiles":[]}],"groups":[{"kind":"triplet","tiles":["4s","4s","4s"],"declared":false,"concealed":true},{"kind":"run","tiles":["6s","7s","8s"],"declared":false,"concealed":false},{"kind":"pair","tiles":["3z","3z"],"declared":false,"concealed":true},{"kind":"run","tiles":["1m","2m","3m"],"declared":true,"concealed":false},{"kind":"run","tiles":["5m","6m","7m"],"declared":true,"concealed":false}],"winning_group":1,"winning_tile":"6s","base":1,"shares":[1],"limit":null,"shortfall":null,"paid_in":"chips"}],"shown":[{"seat":3,"tiles":["4s","4s","4s","7s","8s","3z","3z"],"waits":[]}],"hidden_indicators":[],"melds":[[{"kind":"chi","tiles":["7s","8s","9s"],"called":"7s","source":3,"added":null}],[],[{"kind":"chi","tiles":["5s","6s","7s"],"called":"6s","source":1,"added":null},{"kind":"chi","tiles":["2m","3m","4m"],"called":"2m","source":1,"added":null},{"kind":"chi","tiles":["5p","6p","7p"],"called":"7p","source":1,"added":null}],[{"kind":"chi","tiles":["1m","2m","3m"],"called":"1m","source":2,"added":null},{"kind":"chi","tiles":["5m","6m","7m"],"called":"7m","source":2,"added":null}]],"type":"hand_ended"}');
INSERT INTO "events" VALUES('8b4fgc3zbn',99,'{"placings":[{"seat":3,"place":1,"score":1,"result":null},{"seat":0,"place":2,"score":0,"result":null},{"seat":1,"place":2,"score":0,"result":null},{"seat":2,"place":4,"score":-1,"result":null}],"payments":[],"type":"game_ended"}');
CREATE TABLE findings (
	game_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (game_id, name)
);
INSERT INTO "findings" VALUES('8b4fgc3zbn','review/1/0/1','{"decisions":12,"faults":8,"mistakes":[{"hand":0,"at":94,"event":94,"played":"discard 5p drawn","better":"discard 1m","loss":0.3,"cost":"0.3 chips","headline":"A safer move would have given up little.","notes":[{"title":"Better: Throw [1m]","sentences":[{"text":"Three tiles from ready.","tone":"plain"},{"text":"43 useful: [1m] [2m] [3m] [4m] [5m] [6m] [7m] [8m] [3p] [6p] [8p] [1s] [2s] [3s] [4s] [6s] [7s] [8s].","tone":"plain"},{"text":"Chance that [1m] deals in: under 1%.","tone":"plain"}]},{"title":"Played: Throw [5p]","sentences":[{"text":"Three tiles from ready.","tone":"plain"},{"text":"48 useful: [2m] [4m] [5m] [6m] [7m] [8m] [3p] [5p] [6p] [7p] [8p] [9p] [1s] [2s] [3s] [4s] [6s] [7s] [8s].","tone":"plain"},{"text":"Chance that [5p] deals in: 25%.","tone":"plain"}]}],"costs":{"discard 1m":null,"discard 7s":null,"discard 6s":null,"discard 7p":"0.04 chips","discard 8p":"0.046 chips","discard 3m":"0.091 chips","discard 1s":"0.1 chips","discard 1p":"0.11 chips","discard 5s":"0.13 chips","discard 6m":"0.17 chips","discard 2p":"0.29 chips","discard 5p drawn":"0.3 chips"}},{"hand":0,"at":85,"event":85,"played":"discard 7p drawn","better":"discard 1m","loss":0.16,"cost":"0.16 chips","headline":"A safer move would have given up little.","notes":[{"title":"Better: Throw [1m]","sentences":[{"text":"Three tiles from ready.","tone":"plain"},{"text":"49 useful: [1m] [2m] [3m] [4m] [5m] [6m] [7m] [8m] [3p] [6p] [7p] [8p] [9p] [1s] [2s] [3s] [4s] [6s] [7s] [8s].","tone":"plain"},{"text":"Chance that [1m] deals in: under 1%.","tone":"plain"}]},{"title":"Played: Throw [7p]","sentences":[{"text":"Three tiles from ready.","tone":"plain"},{"text":"51 useful: [2m] [4m] [5m] [6m] [7m] [8m] [3p] [5p] [6p] [7p] [8p] [9p] [1s] [2s] [3s] [4s] [6s] [7s] [8s].","tone":"plain"},{"text":"Chance that [7p] deals in: 13%.","tone":"plain"}]}],"costs":{"discard 1m":null,"discard 7s":null,"discard 6s":null,"discard 8p":"0.03 chips","discard 1s":"0.047 chips","discard 3m":"0.053 chips","discard 5s":"0.06 chips","discard 1p":"0.061 chips","discard 6m":"0.097 chips","discard 7p drawn":"0.16 chips","discard 7p":"0.16 chips","discard 2p":"0.16 chips"}},{"hand":0,"at":30,"event":30,"played":"discard 2p drawn","better":"discard 1s","loss":0.12,"cost":"0.12 chips","headline":"This left fewer useful tiles.","notes":[{"title":"Better: Throw [1s]","sentences":[{"text":"Three tiles from ready.","tone":"plain"},{"text":"68 useful: [2m] [4m] [5m] [6m] [7m] [8m] [1p] [2p] [3p] [4p] [5p] [6p] [7p] [8p] [9p] [3s] [4s] [6s] [7s] [8s].","tone":"plain"}]},{"title":"Played: Throw [2p]","sentences":[{"text":"Three tiles from ready.","tone":"plain"},{"text":"66 useful: [2m] [4m] [5m] [6m] [7m] [8m] [3p] [5p] [6p] [7p] [8p] [9p] [1s] [2s] [3s] [4s] [6s] [7s] [8s].","tone":"plain"},{"text":"Playing on is worth 39% less.","tone":"plain"}]}],"costs":{"discard 1s":null,"discard 5s":null,"discard 6m":"0.047 chips","discard 1p":"0.055 chips","discard 8p":"0.08 chips","discard 7p":"0.11 chips","discard 2p drawn":"0.12 chips","discard 2p":"0.12 chips","discard 1m":"0.12 chips","discard 3m":"0.15 chips","discard 7s":"0.2 chips","discard 6s":"0.23 chips"}},{"hand":0,"at":22,"event":22,"played":"discard 5s drawn","better":"discard 6m","loss":0.09,"cost":"0.088 chips","headline":"This put the hand a step further from ready.","notes":[{"title":"Better: Throw [6m]","sentences":[{"text":"Two tiles from ready.","tone":"plain"},{"text":"21 useful: [2m] [3p] [6p] [8p] [9p] [8s].","tone":"plain"}]},{"title":"Played: Throw [5s]","sentences":[{"text":"Three tiles from ready.","tone":"plain"},{"text":"66 useful: [2m] [4m] [5m] [6m] [7m] [8m] [3p] [5p] [6p] [7p] [8p] [9p] [1s] [2s] [3s] [4s] [6s] [7s] [8s].","tone":"plain"},{"text":"Playing on is worth 46% less.","tone":"plain"}]}],"costs":{"discard 6m":null,"discard 1s":null,"discard 1m":null,"discard 1p":null,"discard 2p":"0.038 chips","discard 3m":"0.039 chips","discard 7s":"0.077 chips","discard 6s":"0.082 chips","discard 8p":"0.082 chips","discard 5s drawn":"0.088 chips","discard 5s":"0.088 chips","discard 7p":"0.098 chips"}},{"hand":0,"at":47,"event":47,"played":"discard 6p drawn","better":"discard 1m","loss":0.07,"cost":"0.075 chips","headline":"This left fewer useful tiles.","notes":[{"title":"Better: Throw [1m]","sentences":[{"text":"Three tiles from ready.","tone":"plain"},{"text":"Most tiles are useful: 66 unseen.","tone":"plain"},{"text":"Chance that [1m] deals in: under 1%.","tone":"plain"}]},{"title":"Played: Throw [6p]","sentences":[{"text":"Three tiles from ready.","tone":"plain"},{"text":"62 useful: [2m] [4m] [5m] [6m] [7m] [8m] [3p] [5p] [6p] [7p] [8p] [9p] [1s] [2s] [3s] [4s] [6s] [7s] [8s].","tone":"plain"},{"text":"Chance that [6p] deals in: 2%.","tone":"plain"},{"text":"Playing on is worth 59% less.","tone":"plain"}]}],"costs":{"discard 1m":null,"discard 1p":null,"discard 1s":null,"discard 3m":null,"discard 5s":null,"discard 2p":"0.031 chips","discard 6m":"0.04 chips","discard 8p":"0.051 chips","discard 7s":"0.067 chips","discard 6s":"0.072 chips","discard 6p drawn":"0.075 chips","discard 7p":"0.077 chips"}},{"hand":0,"at":13,"event":13,"played":"discard 6s drawn","better":"discard 8p","loss":0.06,"cost":"0.059 chips","headline":"This left less chance of a win worth having.","notes":[{"title":"Better: Throw [8p]","sentences":[{"text":"Three tiles from ready.","tone":"plain"},{"text":"53 useful: [1m] [2m] [3m] [6m] [1p] [2p] [3p] [6p] [7p] [8p] [9p] [1s] [4s] [5s] [6s] [7s] [8s].","tone":"plain"}]},{"title":"Played: Throw [6s]","sentences":[{"text":"Three tiles from ready.","tone":"plain"},{"text":"69 useful: [2m] [4m] [5m] [6m] [7m] [8m] [3p] [5p] [6p] [7p] [8p] [9p] [1s] [2s] [3s] [4s] [5s] [6s] [7s] [8s].","tone":"plain"},{"text":"Playing on is worth 28% less.","tone":"plain"}]}],"costs":{"discard 8p":null,"discard 1p":null,"discard 1m":null,"discard 2p":null,"discard 3m":null,"discard 6s drawn":"0.059 chips","discard 6s":"0.059 chips","discard 1s":"0.061 chips","discard 7p":"0.063 chips","discard 6m":"0.064 chips","discard 5s":"0.071 chips","discard 7s":"0.15 chips"}}]}');
INSERT INTO "findings" VALUES('8b4fgc3zbn','figures','[{"place":2,"hands":1,"wins":0,"deal_ins":0,"riichi":0,"calls":1},{"place":2,"hands":1,"wins":0,"deal_ins":0,"riichi":0,"calls":0},{"place":4,"hands":1,"wins":0,"deal_ins":1,"riichi":0,"calls":1},{"place":1,"hands":1,"wins":1,"deal_ins":0,"riichi":0,"calls":1}]');
CREATE TABLE imports (
	id TEXT NOT NULL, 
	created DOUBLE NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE kept (
	id TEXT NOT NULL, 
	created DOUBLE NOT NULL, 
	preset TEXT NOT NULL, 
	options JSON NOT NULL, 
	player TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "kept" VALUES('rvfyd9uumq',1.79827632485684275626e+09,'wrc','{"length": "east_south", "start_points": 30000, "bust": false, "extension": "none", "target_points": 30000, "repeat_prolongs_extension": false, "dealer_stop_on_win": false, "dealer_stop_on_ready": false, "time_limit": 0, "dice": true, "return_points": 30000, "uma": [15, 5, -5, -15], "oka": false, "ties": "shared", "leftover_stakes": "nobody", "red_fives": 0, "open_tanyao": true, "round_up_mangan": true, "counted_yakuman": true, "yakuman_stack": true, "double_yakuman": false, "heavenly_hand_doubles": false, "renhou": true, "double_wind_fu": 2, "double_ron": false, "triple_ron_aborts": false, "winners_keep_own_stakes": false, "repeats_to_every_winner": false, "declare_noten": true, "ready_on_melded_tile": false, "abort_nine_terminals": false, "abort_four_winds": false, "abort_four_riichi": false, "abort_four_kans": false, "nagashi_mangan": false, "liability": true, "liability_four_kans": true, "liability_covers": "own_yakuman", "liability_repeats": "discarder", "open_kan_indicator": "at_once", "added_kan_indicator": "at_once", "owed_indicator_when_robbed": false, "orphans_rob_closed_kan": false, "kan_in_riichi": "same_sets", "riichi_needs_points": false, "riichi_needs_tiles": 1, "riichi_on_melded_tile": false}','2bb80d537b1da3e38bd30361aa855686bde0eacd7162fef6a25fe97bf527a25b','63a5a0a144d8a8849f5848f812f595d7414a0d9ad7f29def46bb12ab01e5800e',1,'{"names":["Ann","Bo","Cy","Di"],"games":[{"players":[0,1,2,3],"entries":[{"winners":[{"seat":1,"total":5,"fu":0,"yakuman":0,"liable":[]}],"source":2,"staked":[],"kind":"win"}],"clock_started":1798276324.8568428}],"chip_value":null}');
CREATE TABLE leases (
	table_id TEXT NOT NULL, 
	owner TEXT NOT NULL, 
	PRIMARY KEY (table_id)
);
CREATE TABLE seats (
	table_id TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	player TEXT, level TEXT DEFAULT 'medium' NOT NULL, "key" TEXT, total DOUBLE DEFAULT '0' NOT NULL, 
	PRIMARY KEY (table_id, seat), 
	FOREIGN KEY(table_id) REFERENCES tables (id)
);
INSERT INTO "seats" VALUES('8b4fgc3zbn',0,'Tanuki',NULL,'hard',NULL,0.0);
INSERT INTO "seats" VALUES('8b4fgc3zbn',1,'You','2bb80d537b1da3e38bd30361aa855686bde0eacd7162fef6a25fe97bf527a25b','hard',NULL,0.0);
INSERT INTO "seats" VALUES('8b4fgc3zbn',2,'Koi',NULL,'hard',NULL,0.0);
INSERT INTO "seats" VALUES('8b4fgc3zbn',3,'Crane',NULL,'hard',NULL,0.0);
CREATE TABLE servers (
	name TEXT NOT NULL, 
	alive_until DOUBLE NOT NULL, 
	PRIMARY KEY (name)
);
CREATE TABLE tables (
	id TEXT NOT NULL, 
	created DOUBLE NOT NULL, 
	preset TEXT NOT NULL, 
	options JSON NOT NULL, 
	seed TEXT, 
	finished BOOLEAN NOT NULL, room JSON, listed BOOLEAN DEFAULT 0 NOT NULL, salt TEXT, banks JSON, practice BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('8b4fgc3zbn',1.79827632147897219661e+09,'simple','{"flowers": true, "start_points": 0, "several_winners": false, "hands": 1}','3',1,NULL,0,'a30f5413e1d1f944043298f39ef3d816263d8bbe16bbf7ba4de3c506a154ceef',NULL,0);
CREATE INDEX ix_seats_player ON seats (player);
CREATE INDEX ix_tables_listed ON tables (listed);
CREATE INDEX ix_kept_player ON kept (player);
COMMIT;
