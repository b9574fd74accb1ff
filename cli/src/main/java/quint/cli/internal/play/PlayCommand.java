package quint.cli.internal.play;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import quint.ai.Computer;
import quint.ai.Level;
import quint.cli.internal.Failure;
import quint.cli.internal.ForceOption;
import quint.cli.internal.FurtherSeats;
import quint.cli.internal.PackOption;
import quint.cli.internal.SeatKind;
import quint.cli.internal.Subcommand;
import quint.cli.internal.ThinkOption;
import quint.client.internal.Client;
import quint.effects.Pack;
import quint.engine.PlayerId;
import quint.engine.Transcript;
import quint.presenter.internal.Lineup;
import quint.presenter.internal.LocalGame;
import quint.saves.SaveHeader;
import quint.saves.SavedSeat;
import quint.saves.internal.Autosaves;
import quint.saves.internal.FileKind;
import quint.saves.internal.GameFile;

/** Plays one game on this machine. */
@Command(
    name = "play",
    description = "Plays one game: by default you against classic.",
    footer = {
      "  quint play --player2 expert",
      "  quint play --tui --player2 human          two people at one terminal",
      "  quint play --pack hearts --set target=50",
      "  quint play --pack crazy-eights --players 3 --player3 human",
      "  quint play --pack skirmish --decks mine.txt,flock",
      "  quint play --continue                     the last unfinished game",
      "  quint play --load game.jsonl --at 40      branch from event 40",
      "  quint play --player1 easy --seed 7 --save game.jsonl"
    })
public final class PlayCommand extends Subcommand {
  @Option(names = "--tui", description = "Play in the terminal, not in a window.")
  private boolean tui;

  @Option(
      names = "--player1",
      paramLabel = "SEAT",
      completionCandidates = SeatKind.Names.class,
      description = "Who starts: ${COMPLETION-CANDIDATES}. Default: human.")
  private @Nullable SeatKind player1;

  @Option(
      names = "--player2",
      paramLabel = "SEAT",
      completionCandidates = SeatKind.Names.class,
      description = "The second player. Default: classic.")
  private @Nullable SeatKind player2;

  @Mixin private final FurtherSeats further = new FurtherSeats();
  @Mixin private final ThinkOption thinking = new ThinkOption();

  @Mixin private final PackOption pack = new PackOption();

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Fix the deal and the computers' luck; with --load, only their luck.")
  private @Nullable Long seed;

  @Option(
      names = "--load",
      paramLabel = "FILE",
      description = "Go on from a position, or from a save with its own players.")
  private @Nullable Path load;

  @Option(names = "--at", paramLabel = "N", description = "Load only the first N events.")
  private @Nullable Integer at;

  @Option(names = "--continue", description = "Go on with the last unfinished game.")
  private boolean continuing;

  @Option(names = "--save", paramLabel = "FILE", description = "Save the game here as it goes.")
  private @Nullable Path save;

  @Mixin private final ForceOption force = new ForceOption();

  @Override
  protected int run() throws InterruptedException {
    LocalGame game = game();
    if (tui || !game.hasPeople() || !canOpenWindow()) {
      playInTerminal(game);
    } else {
      Client.open(packs(), window -> window.navigator().play(game));
    }
    return DONE;
  }

  /** What {@code quint} alone does: opens the title screen, or else plays the usual game here. */
  public void openTitleOrPlay() throws InterruptedException {
    if (canOpenWindow()) {
      Client.title(packs());
    } else {
      playInTerminal(game());
    }
  }

  private void playInTerminal(LocalGame game) throws InterruptedException {
    try (TerminalFrontEnd terminal = new TerminalFrontEnd(shell(), game.hasPeople())) {
      game.start(terminal);
      terminal.run();
    }
  }

  private LocalGame game() {
    if (load != null && continuing) {
      throw wrongUsage("give --load or --continue, not both");
    } else if (at != null && load == null) {
      throw wrongUsage("--at says where to stop reading the file of --load, which is missing");
    } else if (pack.isGiven() && (load != null || continuing)) {
      throw wrongUsage(
          "a loaded game has its own pack, so leave out --pack, --players, --set and --decks");
    } else if (load == null && !continuing) {
      Pack rules = pack.load(packs(), shell().home());
      SaveHeader seats = seats(rules, null);
      return (seed == null ? LocalGame.deal(seats) : LocalGame.deal(seats, seed))
          .alsoSavedTo(guarded(save));
    }
    GameFile loaded = load == null ? lastUnfinished() : open(load, at);
    Transcript from = loaded.transcript();
    Path target = save == null ? null : loaded.saveTarget(save);
    if (target != null && !target.equals(save)) {
      warn(save + " is left as it is, and this game is saved to " + target + ".");
    }
    return new LocalGame(seats(loaded.pack(), loaded.header().orElse(null)), from)
        .loadedFrom(loaded)
        .alsoSavedTo(guarded(target));
  }

  private @Nullable Path guarded(@Nullable Path file) {
    if (file != null) {
      force.guard(shell()).check(file, FileKind.SAVE);
    }
    return file;
  }

  private GameFile lastUnfinished() {
    GameFile found =
        new Autosaves(shell().home())
            .toContinue(packs(), this::warn)
            .orElseThrow(() -> new Failure("there is no unfinished game. Start one: quint play"));
    return open(found.path(), null);
  }

  private SaveHeader seats(Pack rules, @Nullable SaveHeader saved) {
    Map<PlayerId, SeatKind> named = further.named(rules, player1, player2);
    List<SavedSeat> seats = new ArrayList<>();
    for (PlayerId player : rules.rules().components().players()) {
      SeatKind usual = player == PlayerId.PLAYER1 ? SeatKind.HUMAN : new SeatKind(Level.CLASSIC);
      seats.add(seat(named.get(player), saved == null ? null : saved.seat(player), usual));
    }
    return new SaveHeader(rules, seats, null);
  }

  /** What the options say, else what the save says. A computer stands in for a network peer. */
  private SavedSeat seat(@Nullable SeatKind asked, @Nullable SavedSeat saved, SeatKind usual) {
    long luck = seed != null ? seed : saved == null ? 0 : saved.seed();
    double effort = thinking.or(saved == null || saved.effort() == 0 ? 1 : saved.effort());
    if (asked != null || saved == null) {
      return (asked == null ? usual : asked).seated(luck, effort);
    } else if (saved.isHuman()) {
      return saved;
    }
    Level level = Lineup.computerIn(saved).map(Computer::level).orElse(Level.CLASSIC);
    return new SeatKind(level).seated(luck, effort);
  }
}
