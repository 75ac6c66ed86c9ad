"""Lessons and drills."""

from functools import partial

from fastapi import APIRouter, HTTPException, Response

from eastwind.coach.drills import DrillKind
from eastwind.coach.lessons.lesson import lessons
from eastwind.i18n import t
from eastwind.rules import DEFAULT_PRESET
from eastwind.server.core.dependencies import TheWorkers
from eastwind.server.core.responses import RawJSON
from eastwind.server.lessons.presenters import drill_sheet, lesson_reply
from eastwind.server.lessons.schemas import DrillSheet, LessonInfo, LessonMoves, LessonReply

router = APIRouter()


@router.get("/api/lessons")
async def list_lessons() -> list[LessonInfo]:
    return [
        LessonInfo(
            name=name,
            course_title=t(f"learn.course.{each.course}"),
            title=each.title,
            summary=each.summary,
            course=each.course,
            minutes=each.minutes,
            scenes=len(each.scenes),
            practice_scenes=[at for at, scene in enumerate(each.scenes) if not scene.hands],
        )
        for name, each in lessons().items()
    ]


@router.post("/api/lessons/{name}", response_model=LessonReply)
async def play_lesson(name: str, asked: LessonMoves, workers: TheWorkers) -> Response:
    lesson = lessons().get(name)
    if lesson is None or asked.scene >= len(lesson.scenes):
        raise HTTPException(404, t("learn.no_such_lesson"))
    reply = await workers.run(partial(lesson_reply, lesson, asked))
    return RawJSON(reply)


@router.get("/api/drills/{kind}")
async def make_drill(
    kind: DrillKind, workers: TheWorkers, seed: int, preset: str = DEFAULT_PRESET
) -> DrillSheet:
    return await workers.run(partial(drill_sheet, kind, preset, seed))
