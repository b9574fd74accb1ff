package quint.presenter.internal;

import static quint.engine.internal.Internals.INTERNALS;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quint.effects.internal.words.English;
import quint.engine.Answer;
import quint.engine.Card;
import quint.engine.Components;
import quint.engine.CounterRule;
import quint.engine.Event;
import quint.engine.Game;
import quint.engine.Horizon;
import quint.engine.Pile;
import quint.engine.PileRule;
import quint.engine.Place;
import quint.engine.PlayerId;
import quint.engine.Prompt;
import quint.engine.Result;
import quint.engine.Table;
import quint.engine.View;
import quint.engine.Zone;
import quint.engine.internal.program.ChoiceStep;
import quint.engine.internal.program.TurnOptions;
import quint.engine.text.Narrator;
import quint.engine.text.Sentence;
import quint.presenter.internal.view.Preview;
import quint.presenter.internal.view.SeatNote;
import quint.presenter.internal.view.TableSnapshot;

/** Works out what an answer would do from the chooser's view alone, so it gives no card away. */
final class Previews {
  private static final int DEALS = 3;
  private static final int MOST_TRIED = 4;

  private Previews() {}

  static Preview of(View view, int answer, Narrator narrator) {
    Game imagined = view.deal(0);
    Table before = imagined.table();
    boolean onlySelects = onlySelects(imagined, answer);
    boolean acts =
        OpenQuestion.purpose(imagined) != ChoiceStep.Purpose.CHOICE
            && view.prompt().answers().get(answer) instanceof Answer.Pick;
    List<Event> events = certain(imagined, answer);
    for (int seed = 1; seed < DEALS; seed++) {
      int differ = Arrays.mismatch(events.toArray(), certain(view.deal(seed), answer).toArray());
      events = differ < 0 ? events : events.subList(0, differ);
    }

    return new Preview(
        tags(
            before.components(),
            Sight.ALL.snapshot(view.rules(), view.table(), view.viewer()),
            events),
        notes(view, before, before.after(events)),
        placed(view, answer, events).orElse(null),
        onlySelects,
        List.copyOf(Aims.of(view, answer).keySet()),
        !acts ? "" : line(before, events, narrator));
  }

  /** The top of the shared deck from which an answer starts by taking a card, if it does. */
  static Optional<Place> drawnFrom(View view, int answer) {
    Components box = view.rules().components();
    List<Answer> answers = view.prompt().answers();
    if (box.isBasic()
        || answers.stream().filter(Answer.Option.class::isInstance).count() > MOST_TRIED) {
      return Optional.empty();
    }
    Game imagined = view.deal(0);
    List<Event> events = new ArrayList<>();
    imagined.stopAt(Horizon.TURN_END);
    imagined.recordTo(events::add);
    imagined.answer(answer);
    return events.stream()
        .takeWhile(
            event -> !(event instanceof Event.Choose said && said.manner() == Event.Manner.SHOWN))
        .flatMap(event -> event instanceof Event.MoveCard move ? Stream.of(move) : Stream.empty())
        .findFirst()
        .filter(move -> move.reason() == Event.Reason.DRAW)
        .map(Event.MoveCard::from)
        .filter(from -> from.holder() == null && OpenQuestion.isStacked(box, from))
        .map(from -> from.pile().at(0));
  }

  /** A line that follows a move is of something that the card sets off, and not of the action. */
  private static String line(Table before, List<Event> events, Narrator narrator) {
    return events.stream()
        .takeWhile(event -> !(event instanceof Event.MoveCard))
        .filter(event -> event instanceof Event.Choose said && BeatCutter.isLine(said))
        .limit(1)
        .flatMap(said -> narrator.tell(before, List.of(said)).stream())
        .map(Sentence::text)
        .findFirst()
        .orElse("");
  }

  private static boolean onlySelects(Game game, int answer) {
    Game after = game.copy();
    after.answer(answer);
    return MatchMirror.isReversible(game, after)
        && (after.table().equals(game.table())
            || game.rules().components().isBasic()
                && after.table().row(Pile.of(game.askedPlayer(), Zone.BOARD)).size()
                    > game.table().row(Pile.of(game.askedPlayer(), Zone.BOARD)).size());
  }

  /**
   * The events up to the turn's end, or to the first that rests on chance or on an unseen card. The
   * others are taken not to respond.
   */
  private static List<Event> certain(Game game, int answer) {
    PlayerId player = game.askedPlayer();
    int known = game.surprises(player);
    List<Event> events = new ArrayList<>();
    game.stopAt(Horizon.TURN_END);
    game.recordTo(
        event -> {
          if (game.surprises(player) == known
              && !(event instanceof Event.Choose choice
                  && choice.answer().equals(TurnOptions.PASS))) {
            events.add(event);
          }
        });
    game.answer(answer);
    while (OpenQuestion.isResponse(game) && game.askedPlayer() != player) {
      game.answer(game.prompt().answers().indexOf(TurnOptions.PASS));
    }
    return INTERNALS.interpreter(game).looped() ? List.of() : events;
  }

  private static List<Preview.Tag> tags(Components box, TableSnapshot seen, List<Event> events) {
    CardTracker<Optional<Place>> origins = new CardTracker<>(seen, Optional::of);
    Map<Place, String> tags = new LinkedHashMap<>();
    Set<Place> played = new HashSet<>();
    for (Event event : events) {
      if (event instanceof Event.ChangeValue change && change.number() != null) {
        box.cardNumber(change.number())
            .filter(number -> number.countsAgainst() != null && number.rule().shown())
            .ifPresent(
                number ->
                    origins
                        .at(change.at())
                        .ifPresent(
                            place -> {
                              int by =
                                  seen.card(place)
                                          .numbers()
                                          .getOrDefault(
                                              number.id(),
                                              number.printedOn(seen.card(place).kind()))
                                      - change.to();
                              tags.compute(
                                  place, (same, old) -> by == 0 ? null : English.signed(by));
                            }));
      } else if (event instanceof Event.ChangeValue change) {
        CounterRule counter = box.counter(change.card());
        origins
            .at(change.at())
            .filter(
                place ->
                    !seen.card(place).isHidden()
                        && counter.shown()
                        && counter.type() == CounterRule.Type.NUMBER)
            .ifPresent(place -> tags.put(place, "→" + change.to()));
      } else if (event instanceof Event.MoveCard move) {
        origins
            .move(move.from(), move.to(), Optional::empty)
            .ifPresent(
                place -> {
                  boolean isSpent = played.contains(place) && move.cause() == null;
                  tags.compute(
                      place, (same, old) -> !isSpent && isWorthATag(box, move) ? tag(move) : null);
                  if (move.reason() == Event.Reason.PLAY) {
                    played.add(place);
                  }
                });
      }
    }
    return tags.entrySet().stream()
        .filter(tag -> seen.pile(tag.getKey().pile()).look() != PileRule.Look.STACK)
        .map(tag -> new Preview.Tag(tag.getKey(), tag.getValue()))
        .toList();
  }

  /**
   * That a played card goes to a discard pile is no news, but that a rule takes one off a board is.
   */
  private static boolean isWorthATag(Components box, Event.MoveCard move) {
    Place from = move.from();
    return box.isBasic()
        || (move.cause() != null && !UnderwayTracker.isPlaying(from))
        || (from != null && from.holder() != null && from.pile().is(Zone.BOARD));
  }

  private static @Nullable String tag(Event.MoveCard move) {
    Place to = move.to();
    if (move.reason() != Event.Reason.PLAY && (to == null || to.pile().is(Zone.DISCARD))) {
      return "OUT";
    }
    return move.reason() == Event.Reason.SWAP ? "SWAP" : null;
  }

  private static Map<PlayerId, SeatNote> notes(View view, Table before, Table after) {
    Map<PlayerId, SeatNote> notes = new EnumMap<>(PlayerId.class);
    for (PlayerId player : before.components().players()) {
      int[] values = view.rules().values(after, Pile.of(player, Zone.BOARD));
      boolean inSight =
          before.components().rule(Pile.of(player, Zone.BOARD)).isVisible(player, view.viewer());
      boolean changes =
          !Arrays.equals(values, view.rules().values(before, Pile.of(player, Zone.BOARD)));
      if (Result.isWin(after.result(), player)) {
        notes.put(
            player,
            before.components().team(view.viewer()).includes(player)
                ? new SeatNote(SeatNote.Tone.CHANCE, "This wins")
                : new SeatNote(SeatNote.Tone.DANGER, "This loses"));
      } else if (inSight && changes && view.rules().goalRows().isPresent()) {
        String row =
            IntStream.of(values).mapToObj(String::valueOf).collect(Collectors.joining("  "));
        notes.put(player, SeatNote.plain("Becomes  " + (row.isEmpty() ? "empty" : row)));
      }
    }
    return notes;
  }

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
