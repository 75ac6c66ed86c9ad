BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0004');
CREATE TABLE chat (
	table_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	text TEXT NOT NULL, 
	PRIMARY KEY (table_id, number), 
	FOREIGN KEY(table_id) REFERENCES tables (id)
);
INSERT INTO "chat" VALUES('friends',0,'Ann','東 wins');
CREATE TABLE events (
	table_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (table_id, number), 
	FOREIGN KEY(table_id) REFERENCES tables (id)
);
INSERT INTO "events" VALUES('t',0,'{"standing":{"scores":[30000,30000,30000,30000],"deal":0,"seats":[0,1,2,3],"repeats":0,"stakes":0,"hands_played":0,"hands_left":null},"hands":[["3m","3p","5p","6p","7p","7p","9p","1s","2s","5s","9s","2z","3z"],["1m","1m","3m","4m","7p","9p","6s","8s","9s","9s","1z","4z","5z"],["1m","5m","7m","8m","9m","1p","3p","5p","2s","2s","3s","1z","5z"],["2m","2m","4m","6m","1p","1p","4p","6p","7p","3s","4s","5s","7z"]],"tiles_left":70,"wall":{"tiles":["5s","9s","6p","7p","5z","9s","3m","6s","1p","1m","3s","5z","4p","7p","6p","4m","2z","3p","5p","9p","1m","8s","7p","1z","2s","5p","5m","7m","4s","6m","1p","2m","3z","2s","3m","7p","9s","4m","1m","4z","1z","9m","8m","3p","2m","5s","3s","1p","1s","9p","2s","7z","3p","6p","9m","4s","8m","2p","5m","2p","9m","5m","1s","7m","1s","7s","6s","4m","4p","5m","7z","2s","6m","5s","3p","9p","9s","5z","3z","3s","7z","2p","3z","4p","8p","4z","4z","8s","7z","4z","6s","1p","5z","3s","1m","3m","3z","6z","7s","5s","1s","4s","8s","5p","8m","3m","6m","8s","8p","4p","1z","2m","6s","9p","6p","4m","2z","9m","7s","2z","7m","2z","8p","6z","7m","8m","6z","2p","6m","8p","2m","5p","1z","6z","4s","7s"],"dice":[3,6]},"dice":[3,6],"type":"hand_started"}');
INSERT INTO "events" VALUES('t',1,'{"tile":"5p","type":"indicator_turned"}');
INSERT INTO "events" VALUES('t',2,'{"seat":0,"tile":"3p","replacement":false,"type":"drew"}');
INSERT INTO "events" VALUES('friends',0,'{"standing":{"scores":[30000,30000,30000,30000],"deal":0,"seats":[0,1,2,3],"repeats":0,"stakes":0,"hands_played":0,"hands_left":null},"hands":[["3m","3p","5p","6p","7p","7p","9p","1s","2s","5s","9s","2z","3z"],["1m","1m","3m","4m","7p","9p","6s","8s","9s","9s","1z","4z","5z"],["1m","5m","7m","8m","9m","1p","3p","5p","2s","2s","3s","1z","5z"],["2m","2m","4m","6m","1p","1p","4p","6p","7p","3s","4s","5s","7z"]],"tiles_left":70,"wall":{"tiles":["5s","9s","6p","7p","5z","9s","3m","6s","1p","1m","3s","5z","4p","7p","6p","4m","2z","3p","5p","9p","1m","8s","7p","1z","2s","5p","5m","7m","4s","6m","1p","2m","3z","2s","3m","7p","9s","4m","1m","4z","1z","9m","8m","3p","2m","5s","3s","1p","1s","9p","2s","7z","3p","6p","9m","4s","8m","2p","5m","2p","9m","5m","1s","7m","1s","7s","6s","4m","4p","5m","7z","2s","6m","5s","3p","9p","9s","5z","3z","3s","7z","2p","3z","4p","8p","4z","4z","8s","7z","4z","6s","1p","5z","3s","1m","3m","3z","6z","7s","5s","1s","4s","8s","5p","8m","3m","6m","8s","8p","4p","1z","2m","6s","9p","6p","4m","2z","9m","7s","2z","7m","2z","8p","6z","7m","8m","6z","2p","6m","8p","2m","5p","1z","6z","4s","7s"],"dice":[3,6]},"dice":[3,6],"type":"hand_started"}');
INSERT INTO "events" VALUES('friends',1,'{"tile":"5p","type":"indicator_turned"}');
INSERT INTO "events" VALUES('friends',2,'{"seat":0,"tile":"3p","replacement":false,"type":"drew"}');
CREATE TABLE findings (
	game_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (game_id, name)
);
CREATE TABLE imports (
	id TEXT NOT NULL, 
	created DOUBLE NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE seats (
	table_id TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	player TEXT, level TEXT DEFAULT 'medium' NOT NULL, "key" TEXT, total DOUBLE DEFAULT '0' NOT NULL, 
	PRIMARY KEY (table_id, seat), 
	FOREIGN KEY(table_id) REFERENCES tables (id)
);
INSERT INTO "seats" VALUES('t',0,'Tanuki',NULL,'hard',NULL,0.0);
INSERT INTO "seats" VALUES('t',1,'You','2bb80d537b1da3e38bd30361aa855686bde0eacd7162fef6a25fe97bf527a25b','hard',NULL,0.0);
INSERT INTO "seats" VALUES('t',2,'Koi',NULL,'hard',NULL,0.0);
INSERT INTO "seats" VALUES('t',3,'Crane',NULL,'hard',NULL,0.0);
INSERT INTO "seats" VALUES('friends',0,'Tanuki',NULL,'hard',NULL,0.0);
INSERT INTO "seats" VALUES('friends',1,'You','2bb80d537b1da3e38bd30361aa855686bde0eacd7162fef6a25fe97bf527a25b','hard',NULL,0.0);
INSERT INTO "seats" VALUES('friends',2,'Koi',NULL,'hard',NULL,0.0);
INSERT INTO "seats" VALUES('friends',3,'Crane',NULL,'hard',NULL,0.0);
CREATE TABLE tables (
	id TEXT NOT NULL, 
	created DOUBLE NOT NULL, 
	preset TEXT NOT NULL, 
	options JSON NOT NULL, 
	seed TEXT, 
	finished BOOLEAN NOT NULL, room JSON, listed BOOLEAN DEFAULT 0 NOT NULL, salt TEXT, banks JSON, practice BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('t',1.5,'wrc','{"length": "east_south", "start_points": 30000, "bust": true, "extension": "none", "target_points": 30000, "repeat_prolongs_extension": false, "dealer_stop_on_win": false, "dealer_stop_on_ready": false, "time_limit": 0, "dice": true, "return_points": 30000, "uma": [15, 5, -5, -15], "oka": false, "ties": "shared", "leftover_stakes": "nobody", "red_fives": 0, "open_tanyao": true, "round_up_mangan": true, "counted_yakuman": true, "yakuman_stack": true, "double_yakuman": false, "heavenly_hand_doubles": false, "renhou": true, "double_wind_fu": 2, "double_ron": false, "triple_ron_aborts": false, "winners_keep_own_stakes": false, "repeats_to_every_winner": false, "declare_noten": true, "ready_on_melded_tile": false, "abort_nine_terminals": false, "abort_four_winds": false, "abort_four_riichi": false, "abort_four_kans": false, "nagashi_mangan": false, "liability": true, "liability_four_kans": true, "liability_covers": "own_yakuman", "liability_repeats": "discarder", "open_kan_indicator": "at_once", "added_kan_indicator": "at_once", "owed_indicator_when_robbed": false, "orphans_rob_closed_kan": false, "kan_in_riichi": "same_sets", "riichi_needs_points": false, "riichi_needs_tiles": 1, "riichi_on_melded_tile": false}','1180591620717411303424',0,NULL,0,NULL,NULL,0);
INSERT INTO "tables" VALUES('friends',1.5,'wrc','{"length": "east_south", "start_points": 30000, "bust": true, "extension": "none", "target_points": 30000, "repeat_prolongs_extension": false, "dealer_stop_on_win": false, "dealer_stop_on_ready": false, "time_limit": 0, "dice": true, "return_points": 30000, "uma": [15, 5, -5, -15], "oka": false, "ties": "shared", "leftover_stakes": "nobody", "red_fives": 0, "open_tanyao": true, "round_up_mangan": true, "counted_yakuman": true, "yakuman_stack": true, "double_yakuman": false, "heavenly_hand_doubles": false, "renhou": true, "double_wind_fu": 2, "double_ron": false, "triple_ron_aborts": false, "winners_keep_own_stakes": false, "repeats_to_every_winner": false, "declare_noten": true, "ready_on_melded_tile": false, "abort_nine_terminals": false, "abort_four_winds": false, "abort_four_riichi": false, "abort_four_kans": false, "nagashi_mangan": false, "liability": true, "liability_four_kans": true, "liability_covers": "own_yakuman", "liability_repeats": "discarder", "open_kan_indicator": "at_once", "added_kan_indicator": "at_once", "owed_indicator_when_robbed": false, "orphans_rob_closed_kan": false, "kan_in_riichi": "same_sets", "riichi_needs_points": false, "riichi_needs_tiles": 1, "riichi_on_melded_tile": false}','1180591620717411303424',0,'{"host": "2bb80d537b1da3e38bd30361aa855686bde0eacd7162fef6a25fe97bf527a25b", "settings": {"clock": {"seconds": 10, "bank": 20}, "help": "full", "listed": true}, "started": 2.5, "games_before": 0, "rematch": null, "stood_in": [], "barred": []}',1,'salt','[1.5, 20, 20, 20]',0);
CREATE INDEX ix_seats_player ON seats (player);
CREATE INDEX ix_tables_listed ON tables (listed);
COMMIT;
