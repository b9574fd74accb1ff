package quint.studio.internal.print;

import java.io.IOException;
import java.util.List;
import quint.engine.CardKind;
import quint.studio.internal.card.CardArt;
import quint.studio.internal.card.PokerCard;
import quint.studio.internal.pdf.PageFlow;
import quint.studio.internal.pdf.Paper;
import quint.studio.internal.pdf.Pdf;
import quint.studio.internal.pdf.PdfPage;

/**
 * A PDF of a pack's rules sheet and all the cards that its players need, nine to a page.
 *
 * @param warnings name what is missing from it, or does not fit
 */
@SuppressWarnings("ArrayRecordComponent") // It is written out once, and never compared.
public record PrintAndPlay(byte[] bytes, int cards, int pages, List<String> warnings) {
  private static final int ACROSS = 3;
  private static final int PER_PAGE = ACROSS * ACROSS;

  private static final float MARK = 9;
  private static final float MARK_GAP = 3;

  /** The pages before the cards. */
  private interface Preface {
    void print(RulesSheet sheet, String howToPrint) throws IOException;
  }

  /** The rules, and all of these cards. */
  public static PrintAndPlay of(CardArt art, CardList list, Paper paper, boolean backs)
      throws IOException {
    List<CardKind> cards = list.stacks().stream().flatMap(stack -> stack.cards().stream()).toList();
    return of(art, (sheet, how) -> sheet.print(art.pack(), list, how), cards, paper, backs);
  }

  /** A list of the changes, and the cards that they need. */
  public static PrintAndPlay of(CardArt art, Changes changes, Paper paper, boolean backs)
      throws IOException {
    return of(
        art,
        (sheet, how) -> sheet.print(art.pack(), changes, how),
        changes.toPrint(),
        paper,
        backs);
  }

  private static PrintAndPlay of(
      CardArt art, Preface preface, List<CardKind> cards, Paper paper, boolean backs)
      throws IOException {
    String title = art.pack().presentation().title();
    try (Pdf pdf = new Pdf(title, paper.size())) {
      pdf.askToPrint(backs);
      preface.print(
          new RulesSheet(new PageFlow(pdf, title)),
          "Print at actual size, "
              + (backs ? "on both sides, flipping on the long edge, " : "")
              + "and cut between the marks.");
      if (backs && pdf.pageCount() % 2 == 1) {
        pdf.newPage();
      }
      PokerCard painter = new PokerCard(pdf, art);
      // The grid is in the middle of the page, so turning the paper over only swaps its columns.
      float left = (paper.size().getWidth() - ACROSS * PokerCard.WIDTH) / 2;
      float top = (paper.size().getHeight() - ACROSS * PokerCard.HEIGHT) / 2;
      for (int first = 0; first < cards.size(); first += PER_PAGE) {
        int count = Math.min(PER_PAGE, cards.size() - first);
        PdfPage page = pdf.newPage();
        drawCutMarks(page, left, top);
        for (int at = 0; at < count; at++) {
          painter.drawFront(
              page, cards.get(first + at), left + (at % ACROSS) * PokerCard.WIDTH, top + down(at));
        }
        if (backs) {
          page = pdf.newPage();
          for (int at = 0; at < count; at++) {
            painter.drawBack(
                page, left + (ACROSS - 1 - at % ACROSS) * PokerCard.WIDTH, top + down(at));
          }
        }
      }
      return new PrintAndPlay(pdf.bytes(), cards.size(), pdf.pageCount(), painter.warnings());
    }
  }

  private static float down(int place) {
    int row = place / ACROSS;
    return row * PokerCard.HEIGHT;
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
