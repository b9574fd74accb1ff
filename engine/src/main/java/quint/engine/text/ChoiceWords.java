package quint.engine.text;

import java.util.List;
import org.jspecify.annotations.Nullable;
import quint.engine.Answer;
import quint.engine.Audience;
import quint.engine.Event;
import quint.engine.Place;
import quint.engine.Player;

/** Words for options that are taken and cards that are shown. */
final class ChoiceWords {
  private final PlayerWords players;
  private final TableWords words;

  ChoiceWords(PlayerWords players, TableWords words) {
    this.words = words;
    this.players = players;
  }

  /** Null for a choice that the player never had, or that what follows makes plain. */
  static @Nullable Clause told(Event.Choose choice, boolean hasEffect, String declined) {
    Answer answer = choice.answer();
    if (choice.manner() == Event.Manner.FORCED
        || answer.equals(Answer.Option.YES)
        || answer.equals(Answer.Option.DONE)) {
      return null;
    } else if (answer.equals(Answer.Option.NO)) {
      return Clause.by(choice.player(), "decline", declined);
    } else if (answer instanceof Answer.Amount amount) {
      return Clause.by(choice.player(), "choose", Integer.toString(amount.amount()));
    }
    return answer instanceof Answer.Option option && !hasEffect
        ? Clause.by(choice.player(), "choose", '"' + option.label() + '"')
        : null;
  }

  /** The event must be a pick of a card on a board. */
  Clause picked(SeenEvent seen) {
    Event.Choose choice = (Event.Choose) seen.event();
    Answer.Pick pick = (Answer.Pick) choice.answer();
    Place at = pick.place();
    return Clause.by(
        choice.player(),
        "pick",
        Phrases.isHidden(pick.card())
            ? "a card on " + players.collection(at, choice.player())
            : players.whose(at.player(), choice.player())
                + " "
                + words.bareCardAt(pick.card(), at));
  }

  static boolean shownTogether(Event.Choose first, Event next) {
    return next instanceof Event.Choose other
        && other.manner() == first.manner()
        && other.audience() == first.audience()
        && first.answer() instanceof Answer.Pick one
        && other.answer() instanceof Answer.Pick another
        && Phrases.sameCollection(one.place(), another.place());
  }

  @Nullable Clause shown(List<SeenEvent> group) {
    Event.Choose first = (Event.Choose) group.get(0).event();
    if (!(first.answer() instanceof Answer.Pick pick) || first.audience() == Audience.NOBODY) {
      return null;
    }
    Place place = pick.place();
    List<String> ids =
        group.stream()
            .map(seen -> ((Answer.Pick) ((Event.Choose) seen.event()).answer()).card())
            .toList();
    String cards = players.reports() ? words.cards(ids) : Phrases.count(ids.size(), "card");
    if (first.audience() == Audience.BOTH) {
      Player holder = place.player();
      return Clause.by(holder, "reveal", cards + " from " + players.collection(place, holder));
    }
    Player viewer = first.audience() == Audience.PLAYER1 ? Player.PLAYER1 : Player.PLAYER2;
    return Clause.by(viewer, "look", "at " + cards + " in " + players.collection(place, viewer));
  }
}
