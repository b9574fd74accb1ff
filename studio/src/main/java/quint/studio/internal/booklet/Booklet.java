package quint.studio.internal.booklet;

import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;
import quint.effects.Pack;
import quint.engine.CardKind;
import quint.puzzles.internal.Puzzle;
import quint.puzzles.internal.PuzzleInfo;
import quint.puzzles.internal.Tier;
import quint.studio.internal.pdf.PageFlow;
import quint.studio.internal.pdf.Paper;
import quint.studio.internal.pdf.Pdf;
import quint.studio.internal.pdf.PdfPage;
import quint.studio.internal.pdf.TextStyle;

/** Puzzles on paper: the rules and the cards first, and the solutions at the back. */
public final class Booklet {
  private static final TextStyle BODY = TextStyle.plain(10);
  private static final TextStyle SMALL = TextStyle.plain(9);
  private static final TextStyle HEADING = TextStyle.bold(15);
  private static final float TAB = 96;
  private static final float NUMBER_TAB = 30;

  private final Pack pack;
  private final List<Puzzle> puzzles;
  private final PageFlow flow;

  private Booklet(Pack pack, List<Puzzle> puzzles, PageFlow flow) {
    this.pack = pack;
    this.puzzles = puzzles;
    this.flow = flow;
  }

  /** A PDF file of a pack's puzzles, in this order. Either paper gets the same layout. */
  public static byte[] of(Pack pack, List<Puzzle> puzzles, Paper paper, Consumer<String> warn)
      throws IOException {
    String title = pack.presentation().title() + " puzzles";
    try (Pdf pdf = new Pdf(title, paper.size())) {
      Booklet booklet = new Booklet(pack, puzzles, new PageFlow(pdf, title));
      booklet.printIntroduction(title);
      booklet.printCards();
      booklet.printPuzzles();
      booklet.printSolutions();
      pdf.font().warning().ifPresent(warn);
      return pdf.bytes();
    }
  }

  private void printIntroduction(String title) throws IOException {
    flow.paragraph(title, TextStyle.bold(30));
    flow.skip(10);
    flow.paragraph(pack.presentation().goal(), TextStyle.plain(12));
    flow.skip(6);
    flow.paragraph(
        "Each puzzle gives you a few turns to win in. Your opponent takes no turns, but when a card gives them a choice, they answer as badly for you as they can. Your next draws are shown in order, so you never need luck. The solutions are at the back, and \"quint puzzle --code\" with a puzzle's code plays it on the screen.",
        BODY);
    heading("The rules");
    for (String paragraph : pack.presentation().howToPlay()) {
      flow.paragraph(paragraph, BODY);
      flow.skip(3);
    }
  }

  private void printCards() throws IOException {
    heading("The cards");
    for (CardKind kind : pack.rules().components().kinds()) {
      if (kind.role() != CardKind.Role.EFFECT) {
        String text = kind.text().isEmpty() ? "No ability." : kind.text();
        flow.entry(kind.value() + "  " + kind.name(), TextStyle.bold(10), TAB, text, BODY);
        flow.skip(3);
      }
    }
  }

  private void printPuzzles() throws IOException {
    List<Tier> tiers = Tier.of(pack);
    int tier = -1;
    for (int at = 0; at < puzzles.size(); at++) {
      Puzzle puzzle = puzzles.get(at);
      PuzzleInfo info = puzzle.info();
      if (info.tier() != tier) {
        tier = info.tier();
        flow.newPage();
        if (tier >= 1 && tier <= tiers.size()) {
          flow.paragraph("Tier " + tier + ": " + tiers.get(tier - 1).name(), HEADING);
          flow.paragraph(tiers.get(tier - 1).lesson(), BODY);
          flow.skip(8);
        }
      }
      Diagram diagram = new Diagram(puzzle);
      float top = flow.take(Diagram.CAPTION + diagram.height());
      PdfPage page = flow.page();
      page.line(PageFlow.LEFT, top, PageFlow.LEFT + PageFlow.WIDTH, top, 0);
      page.text(at + 1 + ".  " + puzzle.task(), TextStyle.bold(12), PageFlow.LEFT, top + 4);
      if (!info.code().isEmpty()) {
        String about = "difficulty " + info.difficulty() + "  ·  code " + info.code();
        page.rightAligned(about, TextStyle.faint(9), PageFlow.LEFT + PageFlow.WIDTH, top + 7);
      }
      diagram.draw(page, top + Diagram.CAPTION);
      flow.skip(8);
    }
  }

  private void printSolutions() throws IOException {
    flow.newPage();
    flow.paragraph("Solutions", HEADING);
    flow.skip(6);
    for (int at = 0; at < puzzles.size(); at++) {
      List<String> moves = puzzles.get(at).solution().moves();
      flow.keepTogether(2 * moves.size() * SMALL.lineHeight());
      for (int turn = 0; turn < moves.size(); turn++) {
        String move = (moves.size() > 1 ? "Turn " + (turn + 1) + ": " : "") + moves.get(turn) + ".";
        flow.entry(turn == 0 ? at + 1 + "." : "", TextStyle.bold(9), NUMBER_TAB, move, SMALL);
      }
      flow.skip(6);
    }
  }

  private void heading(String text) throws IOException {
    flow.skip(14);
    flow.keepTogether(3 * HEADING.lineHeight());
    flow.paragraph(text, HEADING);
    flow.skip(4);
  }
}
