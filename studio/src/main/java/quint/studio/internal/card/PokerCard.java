package quint.studio.internal.card;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import quint.art.internal.PackArt;
import quint.art.internal.PackSymbols;
import quint.art.internal.pixel.Art;
import quint.engine.CardKind;
import quint.engine.Components;
import quint.studio.internal.pdf.Pdf;
import quint.studio.internal.pdf.PdfPage;

/** Draws a pack's cards in one document, at 2.5 by 3.5 inches. */
public final class PokerCard {
  public static final float WIDTH = 180;
  public static final float HEIGHT = 252;

  /** The white edge, which hides a cut that is a little off. */
  static final float BORDER = 7;

  static final Shape FRAME =
      new RoundRectangle2D.Float(BORDER, BORDER, WIDTH - 2 * BORDER, HEIGHT - 2 * BORDER, 14, 14);

  /** Light, since there are many backs and ink is dear. */
  private static final Tint BACK = new Tint(new Color(0x9DB9E3));

  private final Pdf pdf;
  private final CardArt art;
  private final PackSymbols symbols;
  private final Map<String, CardFront> fronts = new HashMap<>();
  private final Map<Misfit, Set<String>> misfits = new EnumMap<>(Misfit.class);
  private CardArt.@Nullable Picture back;

  public PokerCard(Pdf pdf, CardArt art) {
    this.pdf = pdf;
    this.art = art;
    this.symbols = new PackSymbols(art.pack(), new PackArt(art.pack()));
  }

  /** Whether a card shows its rank and suit as a playing card does, and no value in its corner. */
  public static boolean isPlayingCard(Components box, CardKind kind) {
    return PlayingFace.of(box, kind).isPresent();
  }

  /** Draws a card with its top left corner at a point. */
  public void drawFront(PdfPage page, CardKind kind, float x, float y) throws IOException {
    CardFront front =
        fronts.computeIfAbsent(kind.id(), id -> new CardFront(pdf, art, symbols, kind));
    page.at(x, y, () -> front.draw(page));
    front
        .misfits()
        .forEach(
            misfit ->
                misfits.computeIfAbsent(misfit, first -> new LinkedHashSet<>()).add(kind.name()));
  }

  /** A painting covers the whole back. Any other design lies in a frame. */
  public void drawBack(PdfPage page, float x, float y) throws IOException {
    if (back == null) {
      back = art.embed(pdf, PrintFolder.BACK, BACK, Art.CARD_BACK.sprite());
    }
    CardArt.Picture design = back;
    page.at(
        x,
        y,
        () -> {
          if (design.isPainting()) {
            page.cover(design.image(), new Rectangle2D.Float(0, 0, WIDTH, HEIGHT));
          } else {
            page.shape(FRAME, BACK.pale(), BACK.dark());
            page.picture(
                design.image(),
                new Rectangle2D.Float(
                    2 * BORDER, 2 * BORDER, WIDTH - 4 * BORDER, HEIGHT - 4 * BORDER));
          }
        });
  }

  /**
   * What is wrong with the document and the cards that have been drawn so far, in whole sentences.
   */
  public List<String> warnings() {
    List<String> all = new ArrayList<>(art.warnings());
    pdf.font().warning().ifPresent(all::add);
    misfits.forEach((misfit, names) -> all.add(misfit.warning(names)));
    return all;
  }
}
