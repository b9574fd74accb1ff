package quint.cli.internal.balance;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import quint.ai.Entrant;
import quint.bots.internal.FailedGame;
import quint.bots.internal.rating.Standings;
import quint.bots.internal.rating.Tournament;
import quint.cli.internal.PackOption;
import quint.cli.internal.Progress;
import quint.cli.internal.SeatKind;
import quint.cli.internal.Style;
import quint.cli.internal.Subcommand;
import quint.cli.internal.TextLine;
import quint.cli.internal.ThinkOption;
import quint.cli.internal.ThreadsOption;
import quint.effects.Pack;
import quint.effects.internal.words.English;

/** Rates computer players against each other. */
@Command(
    name = "tournament",
    description = {
      "Rates computer players against each other.",
      "Every pair plays the same deals from every seat. Two players stop as soon as it is known which is the stronger. Ctrl-C stops early and prints what there is."
    },
    footer = {
      "  quint tournament \"bot:python3 mine.py\" random easy classic",
      "  quint tournament hard:2 hard:0.5       does more effort help?",
      "  quint tournament --pack hearts easy classic --games 400 --all-games --json"
    })
public final class TournamentCommand extends Subcommand {
  private static final int MOST_ENTRANTS = 50;
  private static final long MOST_GAMES = 1_000_000_000L;
  private static final long USUAL_GAMES = 200;
  private static final long USUAL_GAMES_TO_TELL = 2_000;

  @Parameters(
      paramLabel = "SEAT",
      arity = "2..*",
      completionCandidates = SeatKind.LevelNames.class,
      description = SeatKind.CHOICES + ".")
  private List<SeatKind> seats = List.of();

  @Option(
      names = "--games",
      paramLabel = "N",
      description =
          "How many games each pair plays, rounded up to whole deals. Default: "
              + USUAL_GAMES
              + ", or at most "
              + USUAL_GAMES_TO_TELL
              + " where it can stop early.")
  private @Nullable Long games;

  @Option(
      names = "--all-games",
      description = "With two players, play on when the stronger is known.")
  private boolean allGames;

  @Option(
      names = "--confidence",
      paramLabel = "PERCENT",
      description = "How sure it must be to stop early. Default: ${DEFAULT-VALUE}.")
  private int confidence = 95;

  @Mixin private final ThinkOption thinking = new ThinkOption();

  @Option(names = "--seed", paramLabel = "N", description = "Decides every game. Default: 0.")
  private long seed;

  @Mixin private final ThreadsOption threads = new ThreadsOption();
  @Mixin private final PackOption pack = new PackOption();

  @Option(names = "--json", description = "Print one line of JSON.")
  private boolean json;

  @Override
  protected int run() {
    boolean stopsEarly = seats.size() == 2 && !allGames;
    long eachPair =
        Objects.requireNonNullElse(games, stopsEarly ? USUAL_GAMES_TO_TELL : USUAL_GAMES);
    requireRange("--games", eachPair, 1, MOST_GAMES);
    requireRange("--confidence", confidence, 50, 99);
    requireRange("the number of players", seats.size(), 2, MOST_ENTRANTS);
    int cores = threads.count();
    Pack played = pack.load(packs(), shell().home());
    List<Entrant> entrants = seats.stream().map(seat -> entrant(seat, thinking.or(1))).toList();
    Learning.ifNeeded(shell(), played, entrants);
    Tournament tournament = new Tournament(played, entrants, seed);
    if (stopsEarly) {
      tournament.stoppingEarly((100 - confidence) / 100.0);
    }
    long planned = tournament.gamesFor(eachPair);
    try (EarlyStop stop = new EarlyStop(shell(), tournament::cancel)) {
      try (Progress progress = new Progress(shell(), "Playing", planned)) {
        tournament.play(eachPair, cores, progress::reached);
      } catch (FailedGame failed) {
        if (!json && tournament.standings().games() > 0) {
          print(played, tournament.standings(), planned, stopsEarly);
        }
        throw failed;
      }
      print(played, tournament.standings(), planned, stopsEarly);
    }
    return DONE;
  }

  private void print(Pack played, Standings standings, long planned, boolean stopsEarly) {
    if (standings.games() < planned && standings.stronger().isEmpty()) {
      warn(
          String.format(
              Locale.ROOT, "stopped after %,d of %,d games.", standings.games(), planned));
    }
    StandingsOutput output =
        new StandingsOutput(
            standings, stopsEarly ? OptionalInt.of(confidence) : OptionalInt.empty());
    if (json) {
      out().json(output.json().put("pack", played.name()).put("seed", seed));
    } else {
      out()
          .line(
              TextLine.of(played.presentation().title(), Style.GOOD)
                  .then(": " + English.count(standings.games(), "game") + ", seed " + seed));
      out().lines(output.lines(columns()));
    }
  }
}
