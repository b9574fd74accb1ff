package quint.presenter.internal.view;

import java.util.List;

/** Words and buttons in place of a question, as at the end of a game. Either text may be empty. */
public record ButtonPrompt(String headline, String text, List<Action> buttons) {
  public boolean has(Command command) {
    return buttons.stream().anyMatch(button -> button.command() == command);
  }
}
