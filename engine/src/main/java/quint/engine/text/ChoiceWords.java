package quint.engine.text;

import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import quint.engine.Answer;
import quint.engine.Event;
import quint.engine.Place;
import quint.engine.PlayerId;
import quint.engine.PlayerSet;
import quint.engine.internal.ViewFilter;

/** Words for options that are taken and cards that are shown. */
final class ChoiceWords {

  /** The lines of the rules' own that can be put as advice. */
  private static final Pattern DEED = Pattern.compile("Player ([1-6]) (use|choose)s (.+)");

  private final PlayerWords players;
  private final TableWords words;

  ChoiceWords(PlayerWords players, TableWords words) {
    this.words = words;
    this.players = players;
  }

  /** Null for a choice that the player never had, or that what follows makes plain. */
  static @Nullable Clause told(
      Event.Choose choice, boolean hasEffect, String declined, PlayerWords players) {
    Answer answer = choice.answer();
    if (choice.manner() == Event.Manner.FORCED
        || answer.equals(Answer.Option.YES)
        || answer.equals(Answer.Option.DONE)
        || answer.equals(ViewFilter.SECRET_ANSWER)) {
      return null;
    } else if (answer.equals(Answer.Option.NO)) {
      return Clause.by(choice.by(), "decline", declined);
    } else if (answer instanceof Answer.Amount amount
        && (!hasEffect || !players.reports() || players.box().isBasic())) {
      return Clause.by(choice.by(), "choose", Integer.toString(amount.amount()));
    }
    return answer instanceof Answer.Option option && !hasEffect
        ? Clause.by(choice.by(), "choose", players.quoted(option.label()))
        : null;
  }

  /** The event must be a pick of a card on a board. */
  Clause picked(SeenEvent seen) {
    Event.Choose choice = (Event.Choose) seen.event();
    Answer.Pick pick = (Answer.Pick) choice.answer();
    Place at = pick.place();
    return Clause.by(
        choice.by(),
        "pick",
        Phrases.isPlayer(seen.box(), pick.card())
            ? players.name(Objects.requireNonNull(at.holder()))
            : Phrases.isHidden(pick.card())
                ? "a card on " + players.collection(at, choice.by())
                : players.whose(at.holder(), choice.by())
                    + " "
                    + words.bareCardAt(pick.card(), at));
  }

  static boolean shownTogether(Event.Choose first, Event next) {
    return next instanceof Event.Choose other
        && other.manner() == first.manner()
        && other.shownTo().equals(first.shownTo())
        && first.answer() instanceof Answer.Pick one
        && other.answer() instanceof Answer.Pick another
        && Phrases.sameCollection(one.place(), another.place());
  }

  @Nullable Clause shown(List<SeenEvent> group) {
    Event.Choose first = (Event.Choose) group.get(0).event();
    if (first.answer() instanceof Answer.Option line) {
      Matcher deed = DEED.matcher(line.label());
      if (!players.reports() && deed.matches()) {
        return Clause.by(
            PlayerId.of(Integer.parseInt(deed.group(1)) - 1),
            deed.group(2),
            players.line(deed.group(3)));
      }
      return Clause.said(players.line(line.label()));
    }
    if (!(first.answer() instanceof Answer.Pick pick) || first.shownTo().isEmpty()) {
      return null;
    }
    Place place = pick.place();
    List<String> ids =
        group.stream()
            .map(seen -> ((Answer.Pick) ((Event.Choose) seen.event()).answer()).card())
            .toList();
    String cards = players.reports() ? words.cards(ids) : Phrases.count(ids.size(), "card");
    if (first.shownTo().equals(group.get(0).box().everyone())) {
      PlayerId holder = Objects.requireNonNullElse(place.holder(), first.by());
      return Clause.by(holder, "reveal", cards + " from " + players.collection(place, holder));
    }
    PlayerId viewer = first.shownTo().players().get(0);
    if (!first.shownTo().equals(PlayerSet.of(viewer))) {
      return Clause.by(first.by(), "show", cards + " to " + players.names(first.shownTo()));
    }
    return Clause.by(viewer, "look", "at " + cards + " in " + players.collection(place, viewer));
  }
}
