"""How a server is set up. Each setting can also come from an `EASTWIND_*` variable."""

from platformdirs import user_data_path
from pydantic import Field
from pydantic_settings import BaseSettings, SettingsConfigDict


def _default_database() -> str:
    return f"sqlite:///{user_data_path('eastwind', appauthor=False) / 'games.sqlite'}"


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="EASTWIND_", env_ignore_empty=True)

    host: str = "127.0.0.1"
    port: int = Field(default=8000, ge=0, le=65535)
    db: str = Field(default_factory=_default_database)
    seed: int | None = None
    """The first table's seed. Each later table takes the next number."""
    pause: float = Field(default=0.35, ge=0, le=10)
    """Seconds for which each of a computer player's draws and discards is shown."""
