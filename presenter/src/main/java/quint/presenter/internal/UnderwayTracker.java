package quint.presenter.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import quint.engine.Answer;
import quint.engine.Card;
import quint.engine.Components;
import quint.engine.Event;
import quint.engine.Pile;
import quint.engine.PileRule;
import quint.engine.Place;
import quint.engine.PlayerId;
import quint.engine.Prompt;
import quint.engine.Table;
import quint.engine.Zone;
import quint.engine.ZoneRule;
import quint.presenter.internal.view.Underway;

/**
 * Follows which cards are being played or are acting, and at what. Events don't say what a pick is
 * for, so it goes by their order, and leaves out a target that could as well begin the next action.
 * It uses only what every player sees.
 */
final class UnderwayTracker {
  private final Components box;
  private final List<Entry> entries = new ArrayList<>();

  /** Whether nothing but options have been chosen since the latest entry's card was picked. */
  private boolean justPicked;

  private static final class Entry {
    final PlayerId by;
    final String id;
    final List<Place> targets = new ArrayList<>();
    Place card;

    Entry(PlayerId by, String id, Place card) {
      this.by = by;
      this.id = id;
      this.card = card;
    }
  }

  /** A table alone doesn't tell the order of the cards being played, so the players go by turns. */
  UnderwayTracker(Table table) {
    box = table.components();
    for (Pile pile : box.piles()) {
      PlayerId holder = pile.holder();
      if (holder != null && pile.name().equals(PileRule.PLAYING)) {
        List<Card> row = table.row(pile);
        IntStream.range(0, row.size())
            .forEach(at -> entries.add(new Entry(holder, row.get(at).id(), pile.at(at))));
      }
    }
    entries.sort(
        Comparator.comparingInt((Entry entry) -> entry.card.index())
            .thenComparing(entry -> entry.by != table.activePlayer()));
  }

  static boolean isPlaying(@Nullable Place place) {
    return place != null && place.pile().name().equals(PileRule.PLAYING);
  }

  List<Underway> underway() {
    return entries.stream()
        .filter(entry -> isPlaying(entry.card) || !entry.targets.isEmpty())
        .map(entry -> new Underway(entry.card, List.copyOf(entry.targets)))
        .toList();
  }

  /** The card for which a prompt asks, if that is the latest to have been played or picked. */
  Optional<Place> askingCard(Prompt prompt) {
    return latest()
        .filter(entry -> entry.by == prompt.chooser())
        .filter(entry -> prompt.source() == null ? justPicked : entry.id.equals(prompt.source()))
        .map(entry -> entry.card);
  }

  /** Forgets the cards that were acting, since the next action is being chosen. */
  void settle() {
    entries.removeIf(entry -> !isPlaying(entry.card));
  }

  void follow(Event event) {
    if (box.isBasic()) {
      return;
    } else if (event instanceof Event.Choose choice && choice.manner() != Event.Manner.SHOWN) {
      if (choice.answer() instanceof Answer.Pick pick && !choice.isSecret()) {
        picked(choice.by(), pick);
      }
      return;
    }
    justPicked = false;
    if (event instanceof Event.MoveCard move) {
      moved(move);
    } else if (event instanceof Event.ChangeValue change
        && (change.told() || change.other() != null)) {
      takeEffect();
    } else if (event instanceof Event.EndTurn || event instanceof Event.EndGame) {
      settle();
    }
  }

  private void picked(PlayerId by, Answer.Pick pick) {
    Place place = pick.place();
    PileRule rule = box.rule(place.pile());
    boolean open = rule.access().seenBy() == ZoneRule.Visibility.BOTH;
    Entry latest = latest().filter(entry -> entry.by == by).orElse(null);
    boolean aims =
        latest != null
            && (isPlaying(latest.card)
                || (latest.targets.isEmpty() && (justPicked || place.holder() != by)));
    justPicked = false;
    if (latest != null && aims && open) {
      latest.targets.add(place);
    } else if (latest == null || !isPlaying(latest.card)) {
      entries.removeIf(
          entry -> !isPlaying(entry.card) && (entry.equals(latest) || entry.targets.isEmpty()));
      if (open && place.holder() == by && rule.like() == Zone.BOARD) {
        entries.add(new Entry(by, pick.card(), place));
        justPicked = true;
      }
    }
  }

  private void moved(Event.MoveCard move) {
    Place from = move.from();
    Place to = move.to();
    if (!isPlaying(from) && !isPlaying(to)) {
      takeEffect();
    }
    boolean toABoard = to != null && box.rule(to.pile()).like() == Zone.BOARD;
    entries.removeIf(entry -> entry.card.equals(from) && !toABoard);
    for (Entry entry : entries) {
      entry.card = to != null && entry.card.equals(from) ? to : shifted(entry.card, move);
      entry.targets.removeIf(target -> target.equals(from));
      entry.targets.replaceAll(target -> shifted(target, move));
    }
    PlayerId holder = to == null ? null : to.holder();
    if (to != null && holder != null && isPlaying(to)) {
      entries.removeIf(entry -> entry.targets.isEmpty() && !isPlaying(entry.card));
      entries.add(new Entry(holder, move.card(), to));
    }
  }

  /** The latest action is over, unless its card is still being played. */
  private void takeEffect() {
    latest().filter(entry -> !isPlaying(entry.card)).ifPresent(entries::remove);
  }

  /** Where a card lies after another has moved. */
  static Place shifted(Place place, Event.MoveCard move) {
    int index = place.index();
    Place from = move.from();
    Place to = move.to();
    if (from != null && from.pile().equals(place.pile()) && from.index() < index) {
      index--;
    }
    if (to != null && to.pile().equals(place.pile()) && to.index() <= index) {
      index++;
    }
    return place.pile().at(index);
  }

  private Optional<Entry> latest() {
    return entries.isEmpty() ? Optional.empty() : Optional.of(entries.get(entries.size() - 1));
  }
}
