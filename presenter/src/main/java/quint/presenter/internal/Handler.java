package quint.presenter.internal;

import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import quint.presenter.internal.view.Action;
import quint.presenter.internal.view.Command;

/**
 * A command that a game offers, and what it does.
 *
 * @param warning gives what to confirm first, or nothing
 * @param run returns whether it did anything
 */
record Handler(
    Command command,
    String label,
    BooleanSupplier enabled,
    Supplier<String> warning,
    BooleanSupplier run) {

  /** A command that can always be given. */
  static Handler of(Command command, Runnable run) {
    return attempt(
        command,
        () -> {
          run.run();
          return true;
        });
  }

  /** A command that may find that there is nothing to do. */
  static Handler attempt(Command command, BooleanSupplier run) {
    return new Handler(command, command.label(), () -> true, () -> "", run);
  }

  Handler labelled(String text) {
    return new Handler(command, text, enabled, warning, run);
  }

  Handler enabledWhen(BooleanSupplier condition) {
    return new Handler(command, label, condition, warning, run);
  }

  Handler withWarning(Supplier<String> text) {
    return new Handler(command, label, enabled, text, run);
  }

  Action action() {
    return new Action(command, label, enabled.getAsBoolean(), warning.get());
  }
}
