package quint.client.internal.game;

import java.util.List;
import java.util.function.Consumer;
import quint.client.internal.ui.Dialog;
import quint.client.internal.ui.TextField;
import quint.client.internal.ui.TextPane;
import quint.client.internal.ui.Widget;
import quint.net.internal.protocol.PlainText;

/** The chat. As a dialog it keeps the keyboard, so that typing never answers a question. */
final class ChatDialog extends Dialog {
  private static final int HISTORY_HEIGHT = 70;

  private final TextField field = new TextField("Say something", PlainText.CHAT_LENGTH);
  private final TextPane history = new TextPane("Chat so far").followingTheEnd();

  ChatDialog(List<String> said, Consumer<String> send) {
    super("Chat", "");
    Widget both =
        new Widget() {
          @Override
          protected void layout() {
            history.place(box().dropBottom(TextField.HEIGHT + 3));
            field.place(box().takeBottom(TextField.HEIGHT));
          }
        };
    both.add(history);
    both.add(field);
    content(both, TextField.HEIGHT + (said.isEmpty() ? 0 : HISTORY_HEIGHT));
    button("Send", () -> send.accept(field.text())).button("Close", () -> {});
    field.onEnter(typed -> closeAndRun(() -> send.accept(typed)));
    show(said);
  }

  void show(List<String> said) {
    history.set(said.stream().map(TextPane.Paragraph::plain).toList());
  }

  @Override
  protected void shown() {
    field.focus();
  }
}
