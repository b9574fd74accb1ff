package quint.effects.internal.script;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import quint.effects.internal.words.Clauses;
import quint.effects.internal.words.English;
import quint.effects.internal.words.Pronouns;
import quint.effects.internal.yaml.Node;
import quint.effects.internal.yaml.SourcePosition;
import quint.engine.CardKind;
import quint.engine.Zone;

/** The kinds of marker that a pack's "lasting" steps define. They follow the pack's own cards. */
public final class LastingEffects {
  /** The id of the marker that makes its holder skip a turn. */
  public static final String SKIPPED_TURN = "skipped-turn";

  private static final CardKind.Range TURNS = new CardKind.Range(0, 99);

  /** One kind of marker. */
  public record Effect(String id, String name, CardScript script) {
    public CardKind kind() {
      return marker(
          id,
          name,
          Clauses.sentences(
              script.clauses().stream()
                  .map(
                      clause ->
                          Pronouns.settle(clause, Pronouns.HOST, Pronouns.THAT, Pronouns.MARKED))
                  .toList()));
    }
  }

  /** The face of an effect's marker. */
  public static CardKind marker(String id, String name, String text) {
    return new CardKind(
        id, name, text, CardKind.Role.EFFECT, 0, TURNS, 0, Zone.BOARD, 0, List.of(), Map.of());
  }

  private final Map<String, String> names = new HashMap<>();

  private final Map<SourcePosition, Effect> defined = new LinkedHashMap<>();
  private final Set<SourcePosition> open = new HashSet<>();
  private final Map<String, EffectDuration> durations = new HashMap<>();
  private final boolean turnsAlternate;
  private boolean hasSkippedTurn;

  public LastingEffects(List<CardKind> cards, boolean turnsAlternate) {
    this.turnsAlternate = turnsAlternate;
    cards.forEach(card -> names.put(card.id(), card.name()));
  }

  /** Adds the marker that all the steps which skip a turn share. */
  public void defineSkippedTurn(SourcePosition step) {
    if (names.containsKey(SKIPPED_TURN)) {
      throw step.error(
          "this step needs the id \""
              + SKIPPED_TURN
              + "\" for its marker. Give that card another id.");
    } else if (!hasSkippedTurn) {
      hasSkippedTurn = true;
      defined.put(
          step,
          new Effect(
              SKIPPED_TURN,
              English.title(SKIPPED_TURN),
              new CardScript("skip " + English.MY + " next turn")));
    }
  }

  boolean hasSkippedTurn() {
    return hasSkippedTurn;
  }

  public List<Effect> all() {
    return List.copyOf(defined.values());
  }

  /**
   * Whether two players always take turns, so that an effect can count all the turns that it has
   * left.
   */
  public boolean turnsAlternate() {
    return turnsAlternate;
  }

  /** How long each effect lasts, by its id. */
  public Map<String, EffectDuration> durations() {
    return durations;
  }

  /** The marker of a step. A step in a sequence has one, however many cards run it. */
  public Effect define(WrittenStep step) {
    Effect known = defined.get(step.spot());
    if (known != null) {
      return known;
    } else if (!open.add(step.spot())) {
      throw step.spot().error("this lasting effect starts itself again, in a circle");
    }
    String card = step.scope().card().orElse("turn");
    String id = freeId(card + "-effect");
    String name = step.get("name").map(Node::text).orElse(names.getOrDefault(card, "Effect"));
    names.put(id, name);

    Effect effect =
        new Effect(
            id,
            name,
            step.scripts()
                .apart(
                    () ->
                        new CardScript(
                            id, true, step.fields(), step.scripts(), step.scope().symbols())));
    defined.put(step.spot(), effect);
    return effect;
  }

  private String freeId(String wanted) {
    String id = wanted;
    for (int number = 2; names.containsKey(id); number++) {
      id = wanted + "-" + number;
    }
    return id;
  }
}
