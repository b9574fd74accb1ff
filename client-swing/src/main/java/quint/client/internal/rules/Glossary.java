package quint.client.internal.rules;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import quint.art.internal.PackSymbols;
import quint.client.internal.table.CardPainter;
import quint.client.internal.ui.TextPane.Paragraph;
import quint.effects.Pack;
import quint.engine.CardKind;
import quint.engine.CardNumber;
import quint.engine.Components;

/** What each symbol on a pack's cards and bars stands for. */
final class Glossary {
  private static final String LOOKS =
      "A number on a dark label with an arrow has been raised or lowered. One with a torn edge has lost some to a counter. Point at a card to see why.";

  private final Components box;
  private final PackSymbols symbols;
  private final List<Paragraph> paragraphs = new ArrayList<>();

  private Glossary(Pack pack) {
    box = pack.rules().components();
    symbols = new CardPainter(pack).symbols();
  }

  /** Empty for a pack whose cards show no symbols. */
  static List<Paragraph> of(Pack pack) {
    Glossary glossary = new Glossary(pack);
    glossary.section(
        "What a card does",
        glossary.symbols.legend(glossary.box.kinds()).entrySet().stream()
            .map(each -> Paragraph.plain(each.getValue()).after(each.getKey())));
    glossary.section(
        "Keywords",
        glossary
            .numbers(CardNumber.Role.KEYWORD)
            .sorted(Comparator.comparing(CardNumber::name))
            .map(glossary::entry));
    glossary.section(
        "Counters and states of a card",
        glossary.numbers(CardNumber.Role.COUNTER).map(glossary::entry));
    List<String> shown = pack.presentation().shownConstants();
    glossary.section(
        "Numbers on a card",
        glossary
            .numbers(CardNumber.Role.CONSTANT)
            .filter(number -> shown.contains(number.id()))
            .map(glossary::entry));
    if (!shown.isEmpty()) {
      glossary.paragraphs.add(Paragraph.faint(LOOKS));
    }
    if (!glossary.paragraphs.isEmpty()) {
      glossary.section("Other counters", glossary.counters());
    }
    return glossary.paragraphs;
  }

  private Stream<CardNumber> numbers(CardNumber.Role role) {
    return box.cardNumbers().stream()
        .filter(number -> number.role() == role && number.rule().shown());
  }

  private Stream<Paragraph> counters() {
    return box.kinds().stream()
        .filter(kind -> kind.role() == CardKind.Role.COUNTER && box.counter(kind.id()).shown())
        .map(kind -> entry(kind.name(), kind.text()).after(symbols.of(kind)));
  }

  private Paragraph entry(CardNumber number) {
    Optional<CardNumber> lowered =
        Optional.ofNullable(number.countsAgainst()).flatMap(box::cardNumber);
    String text =
        lowered
                .map(
                    constant ->
                        "A card shows its "
                            + constant.name().toLowerCase(Locale.ROOT)
                            + " less this. ")
                .orElse("")
            + number.text()
            + (number.id().equals(CardNumber.EXHAUSTED) ? " Such a card is turned aside." : "");
    return entry(number.name(), text.strip()).after(symbols.of(number.id()));
  }

  private static Paragraph entry(String name, String text) {
    return Paragraph.plain(text.isEmpty() ? name : name + ": " + text);
  }

  private void section(String heading, Stream<Paragraph> entries) {
    List<Paragraph> all = entries.toList();
    if (!all.isEmpty()) {
      if (!paragraphs.isEmpty()) {
        paragraphs.add(Paragraph.plain(""));
      }
      paragraphs.add(Paragraph.heading(heading));
      paragraphs.addAll(all);
    }
  }
}
