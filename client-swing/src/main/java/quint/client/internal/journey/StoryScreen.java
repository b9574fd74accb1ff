package quint.client.internal.journey;

import java.util.List;
import java.util.Optional;
import quint.art.internal.pixel.Shade;
import quint.art.internal.pixel.Sprite;
import quint.client.internal.ui.Button;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Rect;
import quint.client.internal.ui.Screen;
import quint.client.internal.ui.TextPane;
import quint.client.internal.ui.Widget;

/** A picture and a few paragraphs: how a journey begins, or how it ends. */
final class StoryScreen extends Screen {
  private static final int TEXT_WIDTH = 384;

  private final StoryPicture picture;
  private final TextPane text = add(new TextPane("Story").onDark());
  private final Button onward;

  StoryScreen(
      Optional<Sprite> art, String title, List<String> paragraphs, String label, Runnable next) {
    picture = add(new StoryPicture(art, title));
    text.setText(String.join("\n\n", paragraphs));
    onward = add(new Button(label, next));
  }

  @Override
  public String name() {
    return picture.name();
  }

  @Override
  protected Optional<Widget> firstFocus() {
    return Optional.of(onward);
  }

  @Override
  protected Optional<Widget> defaultWidget() {
    return firstFocus();
  }

  @Override
  protected void back() {
    onward.activate();
  }

  @Override
  protected void layout() {
    int foot = Button.HEIGHT + 10;
    Rect rest = picture.placeAbove(box(), text.height(TEXT_WIDTH) + foot);
    text.place(rest.dropBottom(foot).centered(TEXT_WIDTH, rest.height()));
    Button.row(List.of(onward), rest.takeBottom(foot));
  }

  @Override
  protected void paint(Pen pen) {
    pen.fill(box(), Shade.INK);
  }
}
