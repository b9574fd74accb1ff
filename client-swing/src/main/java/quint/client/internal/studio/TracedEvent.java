package quint.client.internal.studio;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import quint.client.internal.editor.PileNames;
import quint.engine.Answer;
import quint.engine.Card;
import quint.engine.CardKind;
import quint.engine.CardNumber;
import quint.engine.CounterRule;
import quint.engine.Event;
import quint.engine.Origin;
import quint.engine.Place;
import quint.engine.Table;
import quint.engine.internal.CardStateText;
import quint.engine.text.Narrator;
import quint.engine.text.Sentence;

/** One event in words, and the step that did it. The end of a turn has none. */
record TracedEvent(String text, @Nullable Origin origin) {
  private static final Narrator NARRATOR = new Narrator();

  static TracedEvent of(Table before, Event event, @Nullable Origin origin) {
    // Told alone, the reset before a move would read as something that the ability does.
    if (event instanceof Event.ChangeValue change && change.number() == null) {
      CardKind kind = before.card(change.at()).kind();
      if (!kind.isMarker() && change.to() == kind.value()) {
        String card = kind.name() + " (" + collection(before, change.at()) + ")";
        return new TracedEvent(card + " goes back to its printed " + change.to(), origin);
      }
    }
    String text =
        event instanceof Event.Choose choice && choice.manner() != Event.Manner.SHOWN
            ? chosen(before, choice)
            : NARRATOR.tell(before, List.of(event)).stream()
                .map(Sentence::text)
                .findFirst()
                .orElseGet(() -> untold(before, event));
    return new TracedEvent(text, origin);
  }

  /** The narrator leaves most choices out, since what follows makes them plain. */
  private static String chosen(Table before, Event.Choose choice) {
    String verb = choice.manner() == Event.Manner.FORCED ? " can only choose " : " chooses ";
    return NARRATOR.name(choice.by()) + verb + words(before, choice.answer());
  }

  private static String words(Table before, Answer answer) {
    if (answer instanceof Answer.Pick pick) {
      if (before.components().playerCounter().filter(pick.card()::equals).isPresent()) {
        return NARRATOR.name(Objects.requireNonNull(pick.place().holder()));
      }
      return before.card(pick.place()).kind().name()
          + " ("
          + collection(before, pick.place())
          + ")";
    } else if (answer instanceof Answer.Slot slot) {
      return "slot " + (slot.place().index() + 1) + " of " + collection(before, slot.place());
    } else if (answer instanceof Answer.Supply supply) {
      return before.components().kind(supply.card()).orElseThrow().name() + " (the supply)";
    } else if (answer instanceof Answer.Amount amount) {
      return Integer.toString(amount.amount());
    }
    return '"' + ((Answer.Option) answer).label() + '"';
  }

  /** What the log keeps quiet about, such as a silent counter or a lasting effect's countdown. */
  private static String untold(Table before, Event event) {
    if (event instanceof Event.ChangeValue change) {
      Card card = before.card(change.at());
      Optional<CardNumber> number =
          Optional.ofNullable(change.number()).flatMap(before.components()::cardNumber);
      Place other = change.other();
      if (other != null) {
        return card.kind().name()
            + (change.to() == 1 ? " gets the link " : " loses the link ")
            + change.number()
            + " "
            + before.card(other).kind().name();
      }
      CounterRule rule =
          number.map(CardNumber::rule).orElseGet(() -> before.components().counter(card.id()));
      return card.kind().name()
          + number.map(one -> ": " + CardStateText.name(one)).orElse("")
          + " goes from "
          + rule.text(change.from())
          + " to "
          + rule.text(change.to());
    } else if (event instanceof Event.MoveCard move) {
      Place to = move.to();
      return before.components().kind(move.card()).orElseThrow().name()
          + (to == null ? " leaves the game" : " goes to " + collection(before, to));
    } else if (event instanceof Event.EndTurn) {
      return "The turn ends";
    }
    return "A card is shown";
  }

  private static String collection(Table table, Place place) {
    return PileNames.of(table.components(), place.pile());
  }
}
