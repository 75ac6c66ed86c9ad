import json

from eastwind.coach.primer import Primer
from eastwind.server.protocol import learning, replay
from eastwind.server.protocol.calculator import CalculatorMessage
from eastwind.server.protocol.keeper import KeeperProtocol
from eastwind.server.protocol.message import Message, Problem
from eastwind.server.protocol.rules import Guide, PresetInfo
from eastwind.server.protocol.socket import ClientMessage, ServerMessage
from eastwind.server.protocol.tables import GameLine, ServerInfo, WallProof


class Protocol(Message):
    server: ServerMessage
    client: ClientMessage
    answers: PresetInfo | Guide | GameLine | WallProof | ServerInfo | Problem
    lessons: learning.LessonInfo | learning.LessonMoves | learning.LessonReply
    reading: learning.DrillSheet | Primer
    replays: replay.Replay | replay.Frame | replay.ReviewProgress | replay.GameFigures
    calculator: CalculatorMessage
    keeper: KeeperProtocol


print(json.dumps(Protocol.model_json_schema(mode="serialization")))
