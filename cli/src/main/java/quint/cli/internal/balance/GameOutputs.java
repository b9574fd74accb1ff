package quint.cli.internal.balance;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import quint.ai.Entrant;
import quint.ai.Level;
import quint.ai.Pairing;
import quint.bots.internal.CommandWords;
import quint.bots.internal.DecisionRecord;
import quint.bots.internal.FailedGame;
import quint.bots.internal.Seats;
import quint.effects.Pack;
import quint.engine.Transcript;
import quint.saves.internal.FileKind;
import quint.saves.internal.OutputGuard;
import quint.studio.internal.balance.Balance;

/**
 * The options of {@code quint simulate} that keep its games: every decision, or one game as a save.
 */
final class GameOutputs implements AutoCloseable {
  @Option(
      names = "--record",
      paramLabel = "FILE",
      description =
          "Write a line of JSON for each decision: the view, the answers, the choice and the result.")
  private @Nullable Path record;

  @Option(
      names = "--game",
      paramLabel = "N",
      description =
          "Only play the game with this number, from 0, for --save. No report or record is made.")
  private @Nullable Long game;

  @Option(
      names = "--save",
      paramLabel = "FILE",
      description = "Write the game of --game as a save.")
  private @Nullable Path save;

  @Spec(Spec.Target.MIXEE)
  private CommandSpec command;

  private @Nullable DecisionRecord decisions;

  void check(OutputGuard guard, boolean compares) {
    if ((game == null) != (save == null)) {
      throw wrongUsage("--game N and --save FILE go together");
    } else if (game != null && game < 0) {
      throw wrongUsage("--game counts from 0, so it can't be " + game);

    } else if (record != null && compares) {
      throw wrongUsage("--record is of one pack's games, so leave out --compare");
    }
    Optional.ofNullable(save).ifPresent(file -> guard.check(file, FileKind.SAVE));
    Optional.ofNullable(record).ifPresent(file -> guard.check(file, DecisionRecord.KIND));
  }

  boolean wantsOneGame() {
    return game != null;
  }

  /** Plays and saves that game of a run, and says so. */
  String saveOne(Balance run, OutputGuard guard) {
    Pairing pairing = run.pairing(Objects.requireNonNull(game));
    Pack pack = run.packOf(game);
    guard.save(
        Objects.requireNonNull(save),
        Seats.header(pack, pairing),
        FailedGame.unlessItFails(pairing, pack));
    return "Game " + game + " is saved. To go over it: quint replay " + CommandWords.quoted(save);
  }

  /**
   * What plays each game, if its events are needed for a record or a bot. Games without them are
   * faster.
   */
  Optional<BiFunction<Pairing, Pack, Transcript>> player(
      List<Entrant> entrants, long first, int threads) {
    if (record != null) {
      DecisionRecord opened = new DecisionRecord(record, first, threads);
      decisions = opened;
      return Optional.of(
          (pairing, pack) -> opened.add(pairing, () -> FailedGame.unlessItFails(pairing, pack)));
    }
    return entrants.stream().allMatch(entrant -> entrant.agent() instanceof Level)
        ? Optional.empty()
        : Optional.of(FailedGame::unlessItFails);
  }

  @Override
  public void close() throws IOException {
    if (decisions != null) {
      decisions.close();
    }
  }

  private ParameterException wrongUsage(String message) {
    return new ParameterException(command.commandLine(), message);
  }
}
