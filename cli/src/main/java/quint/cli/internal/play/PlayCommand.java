package quint.cli.internal.play;

import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import quint.client.internal.Client;
import quint.presenter.internal.LocalGame;
import quint.saves.internal.GameFile;

/** Plays one game on this machine. */
@Command(
    name = "play",
    description = "Plays one game: by default you against classic.",
    footer = {
      "  quint play --player2 expert",
      "  quint play --player2 \"bot:python3 mine.py\"",
      "  quint play --tui --player2 human          two people at one terminal",
      "  quint play --pack hearts --set target=50",
      "  quint play --pack crazy-eights --players 3 --player3 human",
      "  quint play --pack skirmish --decks mine.txt,flock",
      "  quint play --continue                     the last unfinished game",
      "  quint play --load game.jsonl --at 40      branch from event 40",
      "  quint play --player1 easy --seed 7 --save game.jsonl"
    })
public final class PlayCommand extends GameCommand {
  @Option(names = "--tui", description = "Play in the terminal, not in a window.")
  private boolean tui;

  @Override
  protected int run() throws InterruptedException {
    LocalGame game = game();
    if (tui || !game.hasPeople() || !canOpenWindow()) {
      playInTerminal(game);
    } else {
      Client.open(packs(), roster(), window -> window.navigator().play(game));
    }
    return DONE;
  }

  /** What {@code quint} alone does: opens the title screen, or else plays the usual game here. */
  public void openTitleOrPlay() throws InterruptedException {
    if (canOpenWindow()) {
      Client.title(packs(), roster());
    } else {
      playInTerminal(game());
    }
  }

  private void playInTerminal(LocalGame game) throws InterruptedException {
    try (TerminalFrontEnd terminal = new TerminalFrontEnd(shell(), roster(), game.hasPeople())) {
      game.start(terminal);
      terminal.run();
    }
  }

  private LocalGame game() {
    Wanted wanted = wanted();
    GameFile loaded = wanted.loaded();
    Long seed = wanted.seed();
    LocalGame game =
        loaded != null
            ? new LocalGame(wanted.seats(), loaded.transcript()).loadedFrom(loaded)
            : seed == null ? LocalGame.deal(wanted.seats()) : LocalGame.deal(wanted.seats(), seed);
    return game.alsoSavedTo(wanted.saveTo());
  }
}
