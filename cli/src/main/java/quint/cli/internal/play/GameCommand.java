package quint.cli.internal.play;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import quint.ai.Agent;
import quint.ai.Entrant;
import quint.ai.Level;
import quint.bots.internal.Seats;
import quint.cli.internal.Failure;
import quint.cli.internal.ForceOption;
import quint.cli.internal.FurtherSeats;
import quint.cli.internal.PackOption;
import quint.cli.internal.SeatKind;
import quint.cli.internal.Subcommand;
import quint.cli.internal.ThinkOption;
import quint.effects.Pack;
import quint.engine.PlayerId;
import quint.saves.SaveHeader;
import quint.saves.SavedSeat;
import quint.saves.internal.Autosaves;
import quint.saves.internal.FileKind;
import quint.saves.internal.GameFile;

/** The options that play and serve share, and the game that they ask for. */
public abstract class GameCommand extends Subcommand {
  @Option(
      names = "--player1",
      paramLabel = "SEAT",
      completionCandidates = SeatKind.Names.class,
      description = "Who starts: " + SeatKind.CHOICES + ". Default: human.")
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

  /**
   * The game that the options describe.
   *
   * @param named the seats that the command line names
   * @param loaded null for a new deal
   */
  protected record Wanted(
      SaveHeader seats,
      Set<PlayerId> named,
      @Nullable Long seed,
      @Nullable GameFile loaded,
      @Nullable Path saveTo) {}

  protected final Wanted wanted() {
    if (load != null && continuing) {
      throw wrongUsage("give --load or --continue, not both");
    } else if (at != null && load == null) {
      throw wrongUsage("--at says where to stop reading the file of --load, which is missing");
    } else if (pack.isGiven() && (load != null || continuing)) {
      throw wrongUsage(
          "a loaded game has its own pack, so leave out --pack, --players, --set and --decks");
    } else if (load == null && !continuing) {
      return wanted(pack.load(packs(), shell().home()), null, save);
    }
    GameFile loaded = load == null ? lastUnfinished() : open(load, at);
    // This refuses an unfinished network game.
    loaded.transcript();
    Path target = save == null ? null : loaded.saveTarget(save);
    if (target != null && !target.equals(save)) {
      warn(save + " is left as it is, and this game is saved to " + target + ".");
    }
    return wanted(loaded.pack(), loaded, target);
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

  private Wanted wanted(Pack rules, @Nullable GameFile loaded, @Nullable Path target) {
    SaveHeader saved = loaded == null ? null : loaded.header().orElse(null);
    Map<PlayerId, SeatKind> named = further.named(rules, player1, player2);
    List<SavedSeat> seats = new ArrayList<>();
    for (PlayerId player : rules.rules().components().players()) {
      SeatKind usual = player == PlayerId.PLAYER1 ? SeatKind.HUMAN : SeatKind.USUAL;
      seats.add(seat(named.get(player), saved == null ? null : saved.seat(player), usual));
    }
    return new Wanted(
        new SaveHeader(rules, seats, null), named.keySet(), seed, loaded, guarded(target));
  }

  /** What the options say, else what the save says. A computer stands in for a network peer. */
  private SavedSeat seat(@Nullable SeatKind asked, @Nullable SavedSeat saved, SeatKind usual) {
    long luck = seed != null ? seed : saved == null ? 0 : saved.seed();
    double effort = thinking.or(saved == null || saved.effort() == 0 ? 1 : saved.effort());
    if (asked != null || saved == null) {
      return seated(asked == null ? usual : asked, luck, effort);
    } else if (saved.isHuman()) {
      return saved;
    }
    Agent agent = saved.isComputer() ? Seats.entrantIn(saved, roster()).agent() : Level.CLASSIC;
    return Seats.saved(new Entrant(agent.id(), agent, effort), luck);
  }
}
