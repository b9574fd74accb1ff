package quint.client.internal.table;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import quint.art.internal.CardNumbers;
import quint.art.internal.PackArt;
import quint.art.internal.pixel.PixelFont;
import quint.art.internal.pixel.Shade;
import quint.art.internal.pixel.Sprite;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Rect;
import quint.client.internal.ui.TextPane;
import quint.client.internal.ui.TextPane.Paragraph;
import quint.client.internal.ui.Widget;
import quint.engine.Card;

/** One card's portrait, name, numbers and rules text, or else a note, on a light background. */
public final class CardDetail extends Widget {
  private static final int HEAD = PackArt.PORTRAIT + 5;

  private final CardPainter painter;
  private final TextPane text = add(new TextPane("Rules text"));
  private @Nullable Card card;
  private List<Paragraph> notes = List.of();
  private Runnable changed = () -> {};

  public CardDetail(CardPainter painter) {
    this.painter = painter;
  }

  /** Is called whenever its {@link #height} may have changed. */
  public void onChange(Runnable listener) {
    changed = listener;
  }

  public void show(Card shown) {
    show(shown, CardNotes.of(painter, shown));
  }

  void show(Card shown, List<Paragraph> more) {
    if (shown.isHidden()) {
      List<Paragraph> paragraphs =
          new ArrayList<>(
              List.of(
                  Paragraph.heading(shown.faceDown() ? "Face-down card" : "Hidden card"),
                  Paragraph.plain("You can't see this card.")));
      paragraphs.addAll(more);
      card = null;
      set(paragraphs);
    } else if (!shown.equals(card) || !more.equals(notes)) {
      card = shown;
      notes = more;
      List<Paragraph> paragraphs = new ArrayList<>();
      String rules = shown.kind().text();
      if (!rules.isEmpty()) {
        paragraphs.add(Paragraph.plain(rules));
      } else if (!painter.isPlain(shown.kind())
          && (!shown.kind().isMarker() || painter.components().isBasic())) {
        paragraphs.add(Paragraph.faint("No ability."));
      }
      paragraphs.addAll(more);
      if (!shown.kind().tags().isEmpty()) {
        paragraphs.add(Paragraph.faint(String.join(", ", shown.kind().tags())));
      }
      set(paragraphs);
    }
  }

  public void show(String heading, String note) {
    card = null;
    set(List.of(Paragraph.heading(heading), Paragraph.plain(note)));
  }

  private void set(List<Paragraph> paragraphs) {
    text.set(paragraphs);
    changed.run();
    layout();
  }

  /** The height that shows all of its text at some width. */
  public int height(int width) {
    return (card == null ? 0 : HEAD) + text.height(width + 3);
  }

  @Override
  public String name() {
    return card == null ? "" : painter.describe(card);
  }

  @Override
  protected void layout() {
    text.place(box().dropTop(card == null ? 0 : HEAD).dropRight(-3));
  }

  @Override
  protected void paint(Pen pen) {
    if (card == null) {
      return;
    }
    if (painter.isPlain(card.kind())) {
      painter.paint(
          pen,
          card,
          List.of(),
          Shade.PAPER,
          CardPainter.Form.SMALL,
          box().x() + 8,
          box().y() + 4,
          1,
          1);
    } else {
      Sprite portrait = painter.art().portrait(card.kind());
      pen.sprite(portrait, box().x(), box().y() + PackArt.PORTRAIT - portrait.height());
    }
    pen.fill(box().dropTop(PackArt.PORTRAIT).takeTop(1), Shade.INK);
    Rect words = box().takeTop(PackArt.PORTRAIT).dropLeft(PackArt.PORTRAIT + 3).dropRight(-2);
    String name = card.kind().name();
    PixelFont font = PixelFont.BOLD.width(name) <= words.width() ? PixelFont.BOLD : PixelFont.TEXT;
    int used = pen.paragraph(font, name, words.dropTop(1), Shade.INK);
    String basics = String.join(", ", painter.basics(card));
    used +=
        basics.isEmpty()
            ? 0
            : pen.paragraph(PixelFont.TEXT, basics, words.dropTop(used + 1), Shade.DARK);
    int x = words.x() - 1;
    for (CardNumbers.Stat stat : painter.numbers().stats(card)) {
      if (x + NumberBadges.width(stat) > words.right() + 1) {
        x = words.x() - 1;
        used += NumberBadges.HEIGHT + 1;
      }
      if (used + 2 + NumberBadges.HEIGHT <= words.height()) {
        x += painter.badges().stat(pen, stat, x, words.y() + used + 1, Shade.PAPER) + 2;
      }
    }
  }
}
