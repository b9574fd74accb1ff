package quint.cli.internal.balance;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import quint.effects.Pack;
import quint.effects.Packs;
import quint.engine.Refusal;
import quint.studio.internal.balance.PackNumber;
import quint.studio.internal.balance.PackNumbers;
import quint.studio.internal.balance.Sweep;

/** The options of {@code quint simulate} that try a number at several settings. */
final class SweepOptions {
  private static final List<String> NOT_WITH =
      List.of("--compare", "--record", "--game", "--examples");

  @Option(
      names = "--sweep",
      paramLabel = "CARD.NUMBER=LOW..HIGH",
      description =
          "Play the same seeds at each setting of a card's number or of an option, and mark those that are balanced. Also LOW..HIGH:STEP, or a list with commas.")
  private @Nullable String typed;

  @Option(
      names = "--relearn",
      description =
          "In a sweep, have the players learn each setting. Default: they go by what they know of the pack as it is.")
  private boolean relearns;

  @Spec(Spec.Target.MIXEE)
  private CommandSpec command;

  /** The sweep of this pack, if one is asked for. */
  Optional<Sweep> of(Packs packs, Pack pack) {
    if (typed == null) {
      if (relearns) {
        throw wrongUsage("--relearn goes with --sweep");
      }
      return Optional.empty();
    }
    for (String other : NOT_WITH) {
      if (command.commandLine().getParseResult().hasMatchedOption(other)) {
        throw wrongUsage("--sweep plays several versions of the pack, so leave out " + other);
      }
    }
    String[] parts = typed.split("=", 2);
    PackNumber number;
    List<String> settings;
    try {
      number = new PackNumbers(pack).find(parts[0]);
      settings = number.settings(parts.length < 2 ? "" : parts[1]);
    } catch (Refusal wrong) {
      throw wrongUsage(String.valueOf(wrong.getMessage()));
    }
    return Optional.of(new Sweep(packs, pack, number, settings, relearns));
  }

  private ParameterException wrongUsage(String message) {
    return new ParameterException(command.commandLine(), message);
  }
}
