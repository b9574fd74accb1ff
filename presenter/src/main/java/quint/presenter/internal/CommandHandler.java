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
record CommandHandler(
    Command command,
    String label,
    BooleanSupplier enabled,
    Supplier<String> warning,
    BooleanSupplier run) {

  /** A command that can always be given. */
  static CommandHandler of(Command command, Runnable run) {
    return attempt(
        command,
        () -> {
          run.run();
          return true;
        });
  }

  /** A command that may find that there is nothing to do. */
  static CommandHandler attempt(Command command, BooleanSupplier run) {
    return new CommandHandler(command, command.label(), () -> true, () -> "", run);
  }

  CommandHandler labelled(String text) {
    return new CommandHandler(command, text, enabled, warning, run);
  }

  CommandHandler enabledWhen(BooleanSupplier condition) {
    return new CommandHandler(command, label, condition, warning, run);
  }

  CommandHandler withWarning(Supplier<String> text) {
    return new CommandHandler(command, label, enabled, text, run);
  }

  /** The same command, which also does something more whenever it has worked. */
  CommandHandler andThen(Runnable more) {
    return new CommandHandler(
        command,
        label,
        enabled,
        warning,
        () -> {
          boolean worked = run.getAsBoolean();
          if (worked) {
            more.run();
          }
          return worked;
        });
  }

  Action action() {
    return new Action(command, label, enabled.getAsBoolean(), warning.get());
  }
}
