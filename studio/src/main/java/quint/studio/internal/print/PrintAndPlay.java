package quint.studio.internal.print;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import quint.effects.Deck;
import quint.effects.Pack;
import quint.engine.CardKind;
import quint.engine.Components;
import quint.studio.internal.pdf.PageFlow;
import quint.studio.internal.pdf.Paper;
import quint.studio.internal.pdf.Pdf;
import quint.studio.internal.pdf.PdfPage;

/**
 * A PDF of a pack's rules sheet and all the cards that its players need, nine to a page.
 *
 * @param warning names any characters that the font lacks, and any cards whose text does not fit
 */
@SuppressWarnings("ArrayRecordComponent") // It is written out once, and never compared.
public record PrintAndPlay(byte[] bytes, int cards, int pages, Optional<String> warning) {
  private static final int ACROSS = 3;
  private static final int PER_PAGE = ACROSS * ACROSS;

  private static final float MARK = 9;
  private static final float MARK_GAP = 3;

  /**
   * Lays the document out.
   *
   * @param portraits gives each card's picture
   */
  public static PrintAndPlay of(Pack pack, Paper paper, Function<CardKind, BufferedImage> portraits)
      throws IOException {
    return of(pack, pack.decks(), paper, portraits);
  }

  /**
   * The same with the cards of these decks. If they are the pack's own, its other cards come too.
   */
  public static PrintAndPlay of(
      Pack pack, List<Deck> decks, Paper paper, Function<CardKind, BufferedImage> portraits)
      throws IOException {
    Components box = pack.rules().components();
    CardList list = new CardList(pack, decks);
    List<CardKind> deck =
        box.kinds().stream()
            .flatMap(kind -> Collections.nCopies(list.copies(kind), kind).stream())
            .toList();
    try (Pdf pdf = new Pdf(pack.presentation().title(), paper.size())) {
      new RulesSheet(new PageFlow(pdf, pack.presentation().title())).print(pack, list);
      PokerCard painter = new PokerCard(pdf, pack, portraits);
      float left = (paper.size().getWidth() - ACROSS * PokerCard.WIDTH) / 2;
      float top = (paper.size().getHeight() - ACROSS * PokerCard.HEIGHT) / 2;
      for (int first = 0; first < deck.size(); first += PER_PAGE) {
        PdfPage page = pdf.newPage();
        drawCutMarks(page, left, top);
        for (int at = 0; at < PER_PAGE && first + at < deck.size(); at++) {
          int row = at / ACROSS;
          float x = left + (at % ACROSS) * PokerCard.WIDTH;
          painter.draw(page, deck.get(first + at), x, top + row * PokerCard.HEIGHT);
        }
      }
      return new PrintAndPlay(
          pdf.bytes(),
          deck.size(),
          pdf.pageCount(),
          Stream.concat(pdf.font().warning().stream(), painter.warning().stream())
              .reduce((one, other) -> one + " " + other));
    }
  }

  private static void drawCutMarks(PdfPage page, float left, float top) throws IOException {
    float right = left + ACROSS * PokerCard.WIDTH;
    float bottom = top + ACROSS * PokerCard.HEIGHT;
    for (int cut = 0; cut <= ACROSS; cut++) {
      float x = left + cut * PokerCard.WIDTH;
      float y = top + cut * PokerCard.HEIGHT;
      page.line(x, top - MARK_GAP - MARK, x, top - MARK_GAP, 0);
      page.line(x, bottom + MARK_GAP, x, bottom + MARK_GAP + MARK, 0);
      page.line(left - MARK_GAP - MARK, y, left - MARK_GAP, y, 0);
      page.line(right + MARK_GAP, y, right + MARK_GAP + MARK, y, 0);
    }
  }
}
