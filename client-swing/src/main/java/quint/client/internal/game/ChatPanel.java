package quint.client.internal.game;

import java.util.List;
import java.util.function.Consumer;
import quint.art.internal.pixel.PixelFont;
import quint.art.internal.pixel.Shade;
import quint.client.internal.ui.Button;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Pointer;
import quint.client.internal.ui.Rect;
import quint.client.internal.ui.Screen;
import quint.client.internal.ui.TextField;
import quint.client.internal.ui.TextPane;
import quint.client.internal.ui.TextPane.Paragraph;
import quint.client.internal.ui.Widget;
import quint.net.internal.protocol.PlainText;

/**
 * The conversation and a line to type in, in the place of the sidebar, so that the table stays in
 * sight. It keeps the keyboard, so that typing never answers a question. A click beside it closes
 * it.
 */
final class ChatPanel extends Screen {
  private static final int HEAD = 16;

  private final TextField field = add(new TextField("Say something", PlainText.CHAT_LENGTH));
  private final TextPane history = add(new TextPane("Chat so far").followingTheEnd());
  private final List<Button> buttons =
      List.of(add(new Button("Send", this::send)), add(new Button("Close", this::close)));
  private final Widget beside;
  private final Consumer<String> say;

  /** It takes the room that {@code beside} leaves on its right. */
  ChatPanel(Widget beside, List<String> said, Consumer<String> say) {
    this.beside = beside;
    this.say = say;
    field.onEnter(typed -> send());
    show(said);
  }

  void show(List<String> said) {
    history.set(
        said.isEmpty()
            ? List.of(Paragraph.faint("Nobody has said anything yet."))
            : said.stream().map(Paragraph::plain).toList());
  }

  @Override
  public String name() {
    return "Chat";
  }

  @Override
  protected boolean isOverlay() {
    return true;
  }

  @Override
  protected void layout() {
    Rect rest = panel().inset(3).dropLeft(1).dropTop(HEAD - 3);
    Button.row(buttons, rest.takeBottom(Button.HEIGHT));
    rest = rest.dropBottom(Button.HEIGHT + 3);
    field.place(rest.takeBottom(TextField.HEIGHT));
    history.place(rest.dropBottom(TextField.HEIGHT + 3).inset(3).dropRight(-2));
  }

  @Override
  protected void paint(Pen pen) {
    pen.fill(panel().dropLeft(1), Shade.INK);
    pen.centered(PixelFont.BOLD, name(), panel().takeTop(HEAD), Shade.LIGHT);
    pen.round(history.box().inset(-3).dropRight(2), Shade.PAPER);
  }

  @Override
  protected void press(Pointer pointer) {
    if (!pointer.isIn(panel())) {
      close();
    }
  }

  /** An empty line closes the chat. */
  private void send() {
    if (field.text().isBlank()) {
      close();
    } else {
      say.accept(field.text());
      field.setText("");
      field.focus();
    }
  }

  private Rect panel() {
    return box().dropLeft(beside.box().right());
  }
}
