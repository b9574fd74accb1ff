package quint.client.internal.game;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import quint.client.internal.table.Hotspot;
import quint.client.internal.table.TableView;
import quint.engine.PileRule;
import quint.engine.Place;
import quint.engine.Zone;
import quint.presenter.internal.view.PileView;
import quint.presenter.internal.view.Question;

/** Which spots of the table stand for which of a question's choices. */
final class ChoiceSpots {
  private final Question question;
  private final TableView table;
  private final Map<Hotspot, Integer> choices = new HashMap<>();
  private final Map<Integer, List<Hotspot>> marked = new HashMap<>();

  ChoiceSpots(Question question, TableView table) {
    this.question = question;
    this.table = table;
    for (int index = 0; index < question.choices().size(); index++) {
      Question.Choice choice = question.choices().get(index);
      Place place = choice.place();
      if (place != null) {
        List<Hotspot> spots = spots(choice, place);
        boolean cascade = table.table().pile(place.pile()).look() == PileRule.Look.CASCADE;
        for (Hotspot spot : spots) {
          choices.put(spot, index);
        }
        marked.put(
            index, cascade && spots.size() > 1 ? List.of(spots.get(spots.size() - 1)) : spots);
      }
    }
  }

  /** The choice that a click on a spot gives. An attached card that is none stands for its host. */
  Optional<Integer> choiceAt(Hotspot spot) {
    return Optional.ofNullable(choices.get(spot))
        .or(() -> question.ending() >= 0 ? Optional.empty() : table.bearer(spot).map(choices::get));
  }

  /**
   * The spots that stand out for a choice. There are none if a click on the table can't give it.
   */
  List<Hotspot> of(int choice) {
    return marked.getOrDefault(choice, List.of());
  }

  private List<Hotspot> spots(Question.Choice choice, Place place) {
    PileView pile = table.table().pile(place.pile());
    Hotspot stack = new Hotspot.Stack(pile.id());
    boolean alone =
        !table.isBasic()
            && question.choices().stream()
                    .filter(
                        other -> other.place() != null && other.place().pile().equals(pile.id()))
                    .count()
                == 1;
    return switch (choice.kind()) {
      case CARD -> List.of(new Hotspot.At(place));
      case SLOT -> alone && place.index() == pile.cards().size() ? whole(pile) : gap(pile, place);
      case STACKED_CARD ->
          alone && place.index() == (pile.like() == Zone.DECK ? 0 : pile.cards().size() - 1)
              ? List.of(stack)
              : List.of();
      case OPTION -> alone ? List.of(stack) : List.of();
      case SUPPLY, NUMBER -> List.of();
    };
  }

  /** The one place at the end of a pile is a choice of that pile, so any of its cards will do. */
  private static List<Hotspot> whole(PileView pile) {
    if (!pile.used()) {
      return List.of();
    }
    return pile.look() == PileRule.Look.STACK || pile.cards().isEmpty()
        ? List.of(new Hotspot.Stack(pile.id()))
        : pile.order().stream().<Hotspot>map(at -> new Hotspot.At(pile.id().at(at))).toList();
  }

  private static List<Hotspot> gap(PileView pile, Place place) {
    boolean line = pile.look() == PileRule.Look.ROW || pile.look() == PileRule.Look.FAN;
    return line ? List.of(new Hotspot.Gap(place)) : List.of();
  }
}
