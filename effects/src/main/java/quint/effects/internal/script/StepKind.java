package quint.effects.internal.script;

import java.util.List;
import java.util.Set;
import java.util.function.Function;

/**
 * Everything about one step of the language: its name, help, settings and compiler.
 *
 * @param settings the first can be written straight after the step's name, as in {@code draw: 2};
 *     the others go in braces with it, or on the lines below
 * @param example a list of steps that works as a card's {@code play}, or in format 2 as a turn
 * @param format the first that has it
 */
public record StepKind(
    String name,
    String help,
    List<Setting> settings,
    String example,
    Function<WrittenStep, CheckedStep> compiler,
    int format) {
  /** A step that every format has. */
  public StepKind(
      String name,
      String help,
      List<Setting> settings,
      String example,
      Function<WrittenStep, CheckedStep> compiler) {
    this(name, help, settings, example, compiler, 1);
  }

  public StepKind inFormat2() {
    return new StepKind(name, help, settings, example, compiler, 2);
  }

  /** Whether a mapping after the step's name is its first setting, and not all its settings. */
  public boolean takesMapping() {
    return !settings.isEmpty()
        && Set.of(
                Setting.Type.STEPS,
                Setting.Type.OPTIONS,
                Setting.Type.ACTIONS,
                Setting.Type.BINDINGS)
            .contains(settings.get(0).type());
  }
}
