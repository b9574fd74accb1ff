package quint.studio.internal.print;

import java.io.IOException;
import java.util.List;
import java.util.Set;
import quint.bots.internal.Sides;
import quint.effects.GameOption;
import quint.effects.Pack;
import quint.effects.Presentation;
import quint.effects.internal.words.English;
import quint.engine.CardKind;
import quint.engine.CardNumber;
import quint.engine.Components;
import quint.engine.CounterRule;
import quint.engine.Rules;
import quint.studio.internal.card.PokerCard;
import quint.studio.internal.pdf.PageFlow;
import quint.studio.internal.pdf.TextStyle;

/** The first pages: how to win, how to play, the options, and where each card starts. */
final class RulesSheet {

  private static final TextStyle BODY = TextStyle.plain(10);

  /** Nobody counts more turns than this by hand. A higher limit only stops computers. */
  private static final int LONGEST_COUNTED = 200;

  private final PageFlow flow;

  RulesSheet(PageFlow flow) {
    this.flow = flow;
  }

  void print(Pack pack, CardList cards, String howToPrint) throws IOException {
    Presentation game = pack.presentation();
    paragraph(game.title(), TextStyle.bold(26));
    paragraph(game.about(), TextStyle.faint(11));
    Components box = pack.rules().components();
    if (!box.isBasic()) {
      paragraph(players(pack), BODY);
    }
    heading("How to win");
    paragraph(game.goal() + turnLimit(pack.rules()), BODY);
    heading("How to play");
    for (String rule : game.howToPlay()) {
      paragraph(rule, BODY);
    }
    printKeywords(box);
    printOptions(pack);
    if (!box.isBasic()) {
      printCounters(box);
      printCardCounters(box);
    }
    if (!pack.decks().isEmpty()) {
      heading("Decks");
    }
    for (String line : cards.deckLines()) {
      paragraph(line, BODY);
    }
    heading("Before the first game");
    String corner =
        " The number in a card's top left corner is its "
            + game.valueName()
            + "; when that changes, put a die or a slip of paper on the card.";
    boolean numbered =
        box.hasValues()
            && box.kinds().stream()
                .anyMatch(kind -> !kind.isMarker() && !PokerCard.isPlayingCard(box, kind));
    paragraph(howToPrint + (numbered ? corner : "") + " Sort the cards like this:", BODY);
    for (String line : cards.lines()) {
      paragraph(line, BODY);
    }
  }

  private static String players(Pack pack) {
    Components box = pack.rules().components();
    List<String> counts = pack.playerCounts().stream().map(String::valueOf).toList();
    String last = counts.get(counts.size() - 1);
    String range = English.either(counts);
    int teams = Sides.of(box).size();
    int seats = box.players().size();
    return "For "
        + range
        + (range.equals("1") ? " player" : " players")
        + (teams < seats
            ? ", in " + teams + (teams == 1 ? " team." : " teams that sit alternately.")
            : ".")
        + (last.equals(Integer.toString(seats)) ? "" : " These cards are for " + seats + ".");
  }

  private static String turnLimit(Rules rules) {
    if (rules.components().isBasic()) {
      return " A game that nobody has won after %s turns is a draw.".formatted(rules.turnLimit());
    }
    return rules.turnLimit() > LONGEST_COUNTED
        ? ""
        : " The game ends after %s turns at the latest.".formatted(rules.turnLimit());
  }

  private void printOptions(Pack pack) throws IOException {
    if (!pack.options().isEmpty()) {
      heading("Options");
    }
    for (GameOption option : pack.options()) {
      String value = pack.setup().options().getOrDefault(option.name(), option.usual());
      List<String> others =
          option.choices().stream().filter(choice -> !choice.equals(value)).toList();
      String instead = others.isEmpty() ? "" : " (or " + String.join(", or ", others) + ")";
      paragraph(option.name() + ": " + value + instead + ". " + option.about(), BODY);
    }
  }

  private void printCounters(Components box) throws IOException {
    List<CardKind> counters =
        box.kinds().stream()
            .filter(kind -> kind.role() == CardKind.Role.COUNTER && box.counter(kind.id()).shown())
            .filter(
                kind ->
                    !Set.of(CounterRule.PHASE, CounterRule.ROUND, CounterRule.OUT)
                        .contains(kind.id()))
            .toList();
    if (!counters.isEmpty()) {
      heading("Keep on paper");
    }
    for (CardKind kind : counters) {
      CounterRule rule = box.counter(kind.id());
      boolean shared = box.startingPiles(kind).stream().allMatch(pile -> pile.holder() == null);
      String whose =
          shared
              ? "one for the table"
              : rule.ofTeam() ? "one for each team" : "one for each player";
      paragraph(
          kind.name() + ": " + whose + ", at first " + rule.text(kind.value()) + ". " + kind.text(),
          BODY);
    }
  }

  private void printKeywords(Components box) throws IOException {
    List<CardNumber> keywords =
        box.cardNumbers().stream()
            .filter(number -> number.role() == CardNumber.Role.KEYWORD)
            .toList();
    if (!keywords.isEmpty()) {
      heading("Keywords");
    }
    for (CardNumber keyword : keywords) {
      paragraph(keyword.name() + (keyword.text().isEmpty() ? "" : ": " + keyword.text()), BODY);
    }
  }

  private void printCardCounters(Components box) throws IOException {
    List<CardNumber> counters =
        box.cardNumbers().stream()
            .filter(number -> number.role() == CardNumber.Role.COUNTER && number.rule().shown())
            .toList();
    if (!counters.isEmpty()) {
      heading("Keep on the cards");
    }
    for (CardNumber counter : counters) {
      String how =
          counter.id().equals(CardNumber.EXHAUSTED)
              ? "turn the card sideways."
              : counter.isYesOrNo() ? "mark the card with a token." : "count with tokens or a die.";
      String against =
          counter.countsAgainst() == null
              ? ""
              : "Each counts against its " + English.spaced(counter.countsAgainst()) + ".";
      paragraph(English.words(counter.name() + ":", how, against, counter.text()), BODY);
    }
    if (!counters.isEmpty()) {
      paragraph("A card loses all of these when it leaves the boards.", BODY);
    }
  }

  /** In place of the rules, for those who have printed another version. */
  void print(Pack pack, Changes changes, String howToPrint) throws IOException {
    paragraph(pack.presentation().title() + ": changes", TextStyle.bold(26));
    paragraph(howToPrint + " Then change the cards that you have like this:", BODY);
    for (String line : changes.lines()) {
      paragraph(line, BODY);
    }
  }

  private void heading(String text) throws IOException {
    flow.skip(10);
    flow.keepTogether(5 * BODY.lineHeight());
    paragraph(text, TextStyle.bold(13));
  }

  private void paragraph(String text, TextStyle style) throws IOException {
    flow.paragraph(text, style);
    flow.skip(4);
  }
}
