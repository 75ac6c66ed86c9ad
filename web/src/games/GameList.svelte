<!-- @component Tables, each a link. -->
<script lang="ts">
  import { replayAddress, tableAddress } from "../api.ts";
  import type { GameLine } from "../protocol.ts";
  import { figure, say } from "../words.ts";

  let { games, label }: { games: GameLine[]; label: string } = $props();

  const when = new Intl.DateTimeFormat("en", { dateStyle: "medium", timeStyle: "short" });

  function standing({ stage, names, place, score }: GameLine): string {
    if (stage === "waiting")
      return say(names.length < 4 ? "games.seats" : "games.starting", { count: 4 - names.length });
    return place === null
      ? say(`games.${stage}`)
      : say("games.place", { place, score: figure(score ?? 0) });
  }
</script>

<ul aria-label={label}>
  {#each games as game (game.table.id)}
    <li>
      <a class="game" href={tableAddress(game.table.id)}>
        <span>
          <b>{game.table.title}</b>
          <small>
            {when.format(1000 * game.created)}{#if game.table.rules.practice}, {say(
                "games.practice",
              )}{/if}
          </small>
        </span>
        <b class="state">{standing(game)}</b>
        <small class="names">
          {#each game.names as name, index (index)}{index ? ", " : ""}<bdi>{name}</bdi>{/each}
        </small>
      </a>
      {#if game.stage === "over"}
        <a class="button" href={replayAddress(game.table.id)}>{say("replay.title")}</a>
      {/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    gap: 0.4rem;
    text-align: left;
  }

  li {
    display: flex;
    gap: 0.4rem;
  }

  .button {
    padding: 0 0.8em;
    font-size: 0.9em;
  }

  .game {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    column-gap: 1rem;
    padding: 0.55rem 0.9rem;
    border-radius: 0.7rem;
    background: var(--chosen);
    box-shadow: inset 0 0 0 1px var(--line);
    text-decoration: none;
  }

  .game:hover {
    box-shadow: inset 0 0 0 1.5px var(--accent);
  }

  small {
    color: var(--quiet);
  }

  .names {
    overflow-wrap: anywhere;
  }

  .state {
    grid-row: span 2;
    color: var(--accent);
    font-size: 0.9em;
  }
</style>
