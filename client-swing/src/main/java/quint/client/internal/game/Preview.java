package quint.client.internal.game;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quint.client.internal.table.Rows;
import quint.client.internal.table.Spot;
import quint.engine.Answer;
import quint.engine.BrokenRules;
import quint.engine.Card;
import quint.engine.Event;
import quint.engine.Game;
import quint.engine.Horizon;
import quint.engine.Place;
import quint.engine.Player;
import quint.engine.Prompt;
import quint.engine.Table;
import quint.engine.View;
import quint.engine.Winner;
import quint.engine.Zone;

/**
 * What an answer would lead to, as far as the chooser can know. It is worked out from their view
 * alone, so it can't give a hidden card away.
 *
 * @param tags a mark for each card that would change or leave its row
 * @param notes the values of each board that would change
 */
record Preview(Map<Place, String> tags, Map<Player, String> notes, Optional<Card> placed) {
  static final Preview NOTHING = new Preview(Map.of(), Map.of(), Optional.empty());

  private static final int DEALS = 3;

  static Preview of(View view, int answer) {
    Game imagined = view.deal(0);
    Table before = imagined.table();
    List<Event> events = certain(imagined, answer);
    for (int seed = 1; seed < DEALS; seed++) {
      List<Event> other = certain(view.deal(seed), answer);
      int differ = Arrays.mismatch(events.toArray(), other.toArray());
      events = differ < 0 ? events : events.subList(0, differ);
    }
    Table after = before.after(events);
    return new Preview(
        tags(before, view.table(), events),
        notes(view, before, after),
        placed(view, answer, events));
  }

  /** The events up to the turn's end, or to the first that rests on chance or on an unseen card. */
  private static List<Event> certain(Game game, int answer) {
    Player player = game.chooser();
    int known = game.surprises(player);
    List<Event> events = new ArrayList<>();
    game.stopAt(Horizon.TURN_END);
    game.recordTo(
        event -> {
          if (game.surprises(player) == known) {
            events.add(event);
          }
        });
    try {
      game.answer(answer);
    } catch (BrokenRules broken) {
      return List.of();
    }
    return events;
  }

  private static Map<Place, String> tags(Table before, Table seen, List<Event> events) {
    Rows<Optional<Place>> origins = new Rows<>(before, Optional::of);
    Map<Place, String> tags = new HashMap<>();
    for (Event event : events) {
      if (event instanceof Event.ChangeValue change) {
        origins
            .at(change.at())
            .filter(place -> !seen.card(place).isHidden())
            .ifPresent(place -> tags.put(place, "→" + change.to()));
      } else if (event instanceof Event.MoveCard move) {
        origins
            .move(move, Optional::empty)
            .ifPresent(place -> tags.compute(place, (same, old) -> tag(move)));
      }
    }
    tags.keySet().removeIf(place -> Spot.isPile(place.zone()));
    return tags;
  }

  private static @Nullable String tag(Event.MoveCard move) {
    Place to = move.to();
    if (move.reason() != Event.Reason.PLAY && (to == null || to.zone() == Zone.DISCARD)) {
      return "OUT";
    }
    return move.reason() == Event.Reason.SWAP ? "SWAP" : null;
  }

  private static Map<Player, String> notes(View view, Table before, Table after) {
    Map<Player, String> notes = new EnumMap<>(Player.class);
    for (Player player : Player.values()) {
      int[] values = view.rules().boardValues(after, player);
      boolean inSight = before.components().zone(Zone.BOARD).isVisible(player, view.player());
      boolean changes = !Arrays.equals(values, view.rules().boardValues(before, player));
      Winner winner = after.winner();
      if (winner != null && winner.is(player)) {
        notes.put(player, "★ This wins ★");
      } else if (inSight && changes && view.rules().goalRows().isPresent()) {
        notes.put(
            player,
            "Becomes  "
                + (values.length == 0
                    ? "empty"
                    : Arrays.stream(values)
                        .mapToObj(String::valueOf)
                        .collect(Collectors.joining("  "))));
      }
    }
    return notes;
  }

  /** The card that a slot is being chosen for. */
  private static Optional<Card> placed(View view, int answer, List<Event> events) {
    Prompt prompt = view.prompt();
    if (!(prompt.answers().get(answer) instanceof Answer.Slot slot)) {
      return Optional.empty();
    } else if (!prompt.picked().isEmpty()) {
      return Optional.of(view.table().card(prompt.picked().get(prompt.picked().size() - 1)));
    }
    return events.stream()
        .flatMap(
            event ->
                event instanceof Event.MoveCard move && slot.place().equals(move.to())
                    ? Stream.of(move.card())
                    : Stream.empty())
        .findFirst()
        .flatMap(view.rules().components()::kind)
        .map(Card::of);
  }
}
