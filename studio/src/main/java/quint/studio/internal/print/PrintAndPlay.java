package quint.studio.internal.print;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import quint.effects.Pack;
import quint.engine.CardKind;
import quint.studio.internal.pdf.PageFlow;
import quint.studio.internal.pdf.Paper;
import quint.studio.internal.pdf.Pdf;
import quint.studio.internal.pdf.PdfPage;

/** A pack's rules sheet and all the cards that two players need, nine to a page. */
public final class PrintAndPlay {
  private static final int ACROSS = 3;
  private static final int PER_PAGE = ACROSS * ACROSS;
  private static final int SPARE_CREATED = 4;
  private static final int SPARE_EFFECTS = 2;
  private static final float MARK = 9;
  private static final float MARK_GAP = 3;

  private final byte[] bytes;
  private final int cards;
  private final int pages;
  private final Optional<String> warning;

  /**
   * Lays the document out.
   *
   * @param portraits gives each card's picture
   */
  public PrintAndPlay(Pack pack, Paper paper, Function<CardKind, BufferedImage> portraits)
      throws IOException {
    List<CardKind> deck =
        pack.rules().components().kinds().stream()
            .flatMap(kind -> Collections.nCopies(copies(kind), kind).stream())
            .toList();
    try (Pdf pdf = new Pdf(pack.presentation().title(), paper.size())) {
      new RulesSheet(new PageFlow(pdf, pack.presentation().title())).print(pack);
      PokerCard painter = new PokerCard(pdf, portraits);
      float left = (paper.size().getWidth() - ACROSS * PokerCard.WIDTH) / 2;
      float top = (paper.size().getHeight() - ACROSS * PokerCard.HEIGHT) / 2;
      for (int first = 0; first < deck.size(); first += PER_PAGE) {
        PdfPage sheet = pdf.newSheet();
        drawCutMarks(sheet, left, top);
        for (int at = 0; at < PER_PAGE && first + at < deck.size(); at++) {
          int row = at / ACROSS;
          painter.draw(
              sheet,
              deck.get(first + at),
              left + (at % ACROSS) * PokerCard.WIDTH,
              top + row * PokerCard.HEIGHT);
        }
      }
      cards = deck.size();
      pages = pdf.pageCount();
      warning = pdf.lettering().warning();
      bytes = pdf.bytes();
    }
  }

  public byte[] bytes() {
    return bytes.clone();
  }

  public int cards() {
    return cards;
  }

  public int pages() {
    return pages;
  }

  /** Names the pack's characters that the font lacks, if there are any. */
  public Optional<String> warning() {
    return warning;
  }

  /** Both players' copies and the supply's, or a few of a card that is only ever created. */
  static int copies(CardKind kind) {
    int inTheBox = 2 * kind.copies() + kind.supply();
    return inTheBox > 0
        ? inTheBox
        : kind.role() == CardKind.Role.EFFECT ? SPARE_EFFECTS : SPARE_CREATED;
  }

  private static void drawCutMarks(PdfPage sheet, float left, float top) throws IOException {
    float right = left + ACROSS * PokerCard.WIDTH;
    float bottom = top + ACROSS * PokerCard.HEIGHT;
    for (int cut = 0; cut <= ACROSS; cut++) {
      float x = left + cut * PokerCard.WIDTH;
      float y = top + cut * PokerCard.HEIGHT;
      sheet.line(x, top - MARK_GAP - MARK, x, top - MARK_GAP, 0);
      sheet.line(x, bottom + MARK_GAP, x, bottom + MARK_GAP + MARK, 0);
      sheet.line(left - MARK_GAP - MARK, y, left - MARK_GAP, y, 0);
      sheet.line(right + MARK_GAP, y, right + MARK_GAP + MARK, y, 0);
    }
  }
}
