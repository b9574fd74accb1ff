package quint.client.internal.lan;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import quint.client.internal.game.GameScreen;
import quint.client.internal.shell.Shell;
import quint.client.internal.sound.Effect;
import quint.client.internal.ui.Dialog;
import quint.client.internal.ui.TextField;
import quint.client.internal.ui.TextPane;
import quint.client.internal.ui.Widget;
import quint.net.internal.protocol.PlainText;

/** What has been said in a session, and the dialog for saying more. */
final class Chat {
  private static final int LINES_KEPT = 100;
  private static final int HISTORY_HEIGHT = 70;

  private final Shell shell;
  private final Consumer<String> send;
  private final Deque<TextPane.Paragraph> lines = new ArrayDeque<>();
  private TextPane history = new TextPane("");

  Chat(Shell shell, Consumer<String> send) {
    this.shell = shell;
    this.send = send;
  }

  void hear(String name, String text, GameScreen table) {
    String line = name + ": " + text;
    lines.add(TextPane.Paragraph.plain(line));
    if (lines.size() > LINES_KEPT) {
      lines.remove();
    }
    history.set(List.copyOf(lines));
    table.log(line);
    shell.notice(line);
    shell.play(Effect.CHAT);
  }

  /** A dialog keeps the keys to itself, so a prompt that arrives can't take half a sentence. */
  void open() {
    TextField field = new TextField("Say something", PlainText.CHAT_LENGTH);
    TextPane said = new TextPane("Chat so far").followingTheEnd();
    history = said;
    said.set(List.copyOf(lines));
    Widget both =
        new Widget() {
          @Override
          protected void layout() {
            said.place(box().dropBottom(TextField.HEIGHT + 3));
            field.place(box().takeBottom(TextField.HEIGHT));
          }
        };
    both.add(said);
    both.add(field);
    int height = TextField.HEIGHT + (lines.isEmpty() ? 0 : HISTORY_HEIGHT);
    Dialog dialog = new Dialog("Chat", "").content(both, height);
    field.onEnter(
        typed -> {
          dialog.close();
          send.accept(typed);
        });
    shell.push(dialog.button("Send", () -> send.accept(field.text())).button("Close", () -> {}));
    field.focus();
  }
}
