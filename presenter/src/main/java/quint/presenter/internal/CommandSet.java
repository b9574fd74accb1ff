package quint.presenter.internal;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quint.presenter.internal.view.Action;
import quint.presenter.internal.view.ButtonPrompt;
import quint.presenter.internal.view.Command;

/** The commands that a game has throughout, and the buttons that it offers just now. */
final class CommandSet {
  private record Offer(String headline, String text, List<CommandHandler> buttons) {}

  private final Map<Command, CommandHandler> standing = new EnumMap<>(Command.class);
  private @Nullable Offer offer;

  /** Adds a command, or replaces the one that there is. */
  void allow(CommandHandler handler) {
    standing.put(handler.command(), handler);
  }

  CommandHandler get(Command command) {
    return Objects.requireNonNull(standing.get(command));
  }

  void offer(String headline, String text, List<CommandHandler> buttons) {
    offer = new Offer(headline, text, List.copyOf(buttons));
  }

  void withdrawOffer() {
    offer = null;
  }

  boolean isOffering() {
    return offer != null;
  }

  /** Runs a command, a button's before any other, and returns whether that did anything. */
  boolean run(Command command) {
    return Stream.concat(
            offer == null ? Stream.empty() : offer.buttons().stream(), standing.values().stream())
        .filter(handler -> handler.command() == command)
        .findFirst()
        .filter(handler -> handler.enabled().getAsBoolean() && handler.run().getAsBoolean())
        .isPresent();
  }

  List<Action> actions() {
    return standing.values().stream().map(CommandHandler::action).toList();
  }

  @Nullable ButtonPrompt buttons() {
    return offer == null
        ? null
        : new ButtonPrompt(
            offer.headline(),
            offer.text(),
            offer.buttons().stream().map(CommandHandler::action).toList());
  }
}
