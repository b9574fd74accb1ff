package quint.cli.internal.journey;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import quint.cli.internal.Style;
import quint.cli.internal.TextLine;
import quint.cli.internal.drawing.CardLabels;
import quint.cli.internal.drawing.NumberedMenu;
import quint.effects.internal.words.English;
import quint.engine.Card;
import quint.engine.CardKind;
import quint.journey.internal.Journey;
import quint.journey.internal.Relic;
import quint.journey.internal.Reward;
import quint.journey.internal.Rival;
import quint.journey.internal.Run;
import quint.presenter.internal.Lineup;

/** A run in words: its map, its deck, its rivals and its rewards. */
final class RunText {
  private final Run run;
  private final Journey journey;
  private final CardLabels faces;
  private final int columns;

  RunText(Run run, int columns) {
    this.run = run;
    this.journey = run.journey();
    this.faces = new CardLabels(journey.pack(), columns);
    this.columns = columns;
  }

  /** Such as "The Overdue Book · Guest · seed 48213-1-0". */
  List<TextLine> title() {
    String rank = journey.ranks().size() > 1 ? " · " + run.rank().name() : "";
    return List.of(
        TextLine.EMPTY,
        TextLine.of(journey.story().title(), Style.GOOD)
            .then(rank + " · seed " + run.code(), Style.FAINT));
  }

  /** Where the run stands, and what the player has. */
  List<TextLine> standing() {
    String stage =
        "%s (%s of %s)"
            .formatted(
                journey.stages().get(run.stage()).name(), run.stage() + 1, journey.stages().size());
    return List.of(
        TextLine.EMPTY, TextLine.of(stage, Style.GOOD).then(" · " + run.livesLeft(), Style.FAINT));
  }

  /** The deck and the relics, by their names alone. */
  List<TextLine> belongings() {
    return join(
        labelled("Deck", run.cards().stream().distinct().map(this::withCopies).toList()),
        labelled("Relics", run.relics().stream().map(Relic::name).toList()));
  }

  /** The same, with what each does. */
  List<TextLine> belongingsInFull() {
    return join(
        CardLabels.headed("Your " + English.count(run.deck().size(), "card"), cardsWithTexts()),
        CardLabels.headed(
            "Your relics",
            faces.list(run.relics().stream().map(relic -> Card.of(relic.marker())).toList())));
  }

  /**
   * Every stage. Those to come have each rival's relic and paths, and the others who was beaten.
   */
  List<TextLine> map() {
    List<TextLine> lines = new ArrayList<>(List.of(TextLine.EMPTY));
    for (int at = 0; at < journey.stages().size(); at++) {
      Journey.Stage stage = journey.stages().get(at);
      lines.add(
          TextLine.of(stage.name(), Style.STRONG)
              .then(at == run.stage() ? "  you are here" : "", Style.ACCENT));
      for (Rival rival : stage.rivals()) {
        if (at >= run.stage()) {
          String guards =
              run.relicOf(rival).map(relic -> "Prize: " + relic.name() + ". ").orElse("");
          lines.addAll(
              TextLine.of("  " + rival.name() + "  ")
                  .thenWrapped(guards + paths(rival), Style.FAINT, columns));
        } else if (run.games().contains(new Run.Played(rival, true))) {
          lines.add(TextLine.of("  " + rival.name() + "  ").then("Beaten.", Style.FAINT));
        }
      }
    }
    return lines;
  }

  /** All that a player should know before choosing a rival. */
  List<TextLine> introduction(Rival rival) {
    List<TextLine> lines =
        new ArrayList<>(
            List.of(
                TextLine.EMPTY,
                TextLine.of(rival.fullName(), Style.STRONG)
                    .then(
                        " · "
                            + Lineup.name(run.level(rival).agent())
                            + (rival.goesFirst() ? " · goes first" : ""),
                        Style.FAINT)));
    Stream.of(
            rival.about(),
            Optional.ofNullable(rival.twist())
                .map(twist -> "Twist, " + twist.name() + ": " + twist.text())
                .orElse(""),
            run.relicOf(rival)
                .map(relic -> "Prize: " + relic.name() + ": " + relic.text())
                .orElse(""))
        .filter(text -> !text.isEmpty())
        .forEach(text -> lines.addAll(TextLine.indent(2).thenWrapped(text, Style.PLAIN, columns)));
    return lines;
  }

  /** Such as "Leads to Gaspard or Wren.", or nothing for the last stage. */
  String paths(Rival rival) {
    List<String> names =
        journey.rivals().stream()
            .filter(other -> rival.next().contains(other.id()))
            .map(Rival::name)
            .toList();
    return names.isEmpty() ? "" : "Leads to " + English.either(names) + ".";
  }

  List<TextLine> speech(Rival rival, String line) {
    return line.isEmpty()
        ? List.of()
        : join(
            List.of(TextLine.EMPTY),
            TextLine.of(rival.name() + ": ", Style.STRONG)
                .thenWrapped(line, Style.ACCENT, columns));
  }

  List<TextLine> paragraphs(List<String> texts) {
    return texts.stream()
        .flatMap(
            text ->
                join(
                    List.of(TextLine.EMPTY), TextLine.EMPTY.thenWrapped(text, Style.PLAIN, columns))
                    .stream())
        .toList();
  }

  NumberedMenu.Item item(Reward reward) {
    if (reward instanceof Reward.Take take) {
      return new NumberedMenu.Item(
          "Take " + faces.title(Card.of(take.card())),
          faces.text(take.card()),
          List.of(take.card().name()));
    } else if (reward instanceof Reward.Drop drop) {
      return new NumberedMenu.Item(withCopies(drop.card()), faces.text(drop.card()));
    }
    return reward instanceof Reward.Keep keep
        ? new NumberedMenu.Item(keep.label(), keep.relic().text(), List.of(keep.relic().name()))
        : new NumberedMenu.Item(reward.label(), "");
  }

  /** How the run has ended, with what to tell a friend. */
  List<TextLine> ending() {
    boolean won = run.step() == Run.Step.WON;
    String summary =
        won
            ? "You have finished the journey, with " + run.livesLeft() + "."
            : "Your run ends at %s, stage %s of %s."
                .formatted(
                    journey.stages().get(run.stage()).name(),
                    run.stage() + 1,
                    journey.stages().size());
    return join(
        paragraphs(won ? journey.story().victory() : journey.story().defeat()),
        List.of(TextLine.EMPTY, TextLine.of(summary, won ? Style.GOOD : Style.WARNING)),
        labelled(
            "Beaten",
            run.games().stream().filter(Run.Played::won).map(game -> game.rival().name()).toList()),
        belongings(),
        labelled(
            "Seed",
            List.of(run.code() + ". A friend gets the same run with --seed " + run.code())));
  }

  private List<TextLine> cardsWithTexts() {
    List<CardKind> kinds = run.cards().stream().distinct().toList();
    int width =
        kinds.stream().mapToInt(card -> TextLine.of(withCopies(card)).width()).max().orElse(0);
    return kinds.stream()
        .flatMap(
            card ->
                TextLine.of("  " + withCopies(card))
                    .padded(width + 4)
                    .thenWrapped(faces.text(card), Style.FAINT, columns)
                    .stream())
        .toList();
  }

  private String withCopies(CardKind card) {
    int copies = run.deck().copies(card.id());
    return (faces.title(Card.of(card)) + (copies > 1 ? " x" + copies : ""))
        .replace(' ', TextLine.NBSP);
  }

  private List<TextLine> labelled(String label, List<String> items) {
    return items.isEmpty()
        ? List.of()
        : TextLine.of(label, Style.FAINT)
            .padded(8)
            .thenWrapped(String.join(", ", items), Style.PLAIN, columns);
  }

  @SafeVarargs
  private static List<TextLine> join(List<TextLine>... parts) {
    return Stream.of(parts).flatMap(List::stream).toList();
  }
}
