package quint.ai.internal.judgement;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import quint.engine.Dice;

/**
 * Moves learned weights towards one round's examples, by gradient descent with Adam's step sizes.
 * It is plain arithmetic in a fixed order, so every machine gets the same weights. Used once.
 */
public final class Fitting {
  private static final int WIDTH = Learned.WIDTH;
  private static final int BATCH = 256;

  /** A feature gets weights of its own once a round has it so often. */
  private static final int OFTEN = 30;

  private static final int MOST_ROWS = 1_000;

  /** If all of a round's steps added up to less, rounding the weights would undo them. */
  private static final float LEAST_REACH = 6f / Learned.ONE;

  /** Every example bears on the weight of the distance, so it can take much larger steps. */
  private static final float HINT_HASTE = 10;

  /** How fast a weight that nothing holds up goes back to 0, and so to what it inherits. */
  private static final float FADING = 0.05f;

  /** A slope much smaller than this is taken for noise, and gets smaller steps. */
  private static final float FAINT_SLOPE = 0.001f;

  // The largest random weights that a first round starts with.
  private static final float FIRST_OUTPUT = 0.2f;
  private static final float FIRST_INPUT = 0.015f;

  private final Learned before;
  private final Dice dice;
  private final Map<String, Row> rows = new LinkedHashMap<>();
  private final Map<Features, Row[]> rowsById = new HashMap<>();
  private final Row toChance;
  private final Row toGain;
  private final Row ofHint;
  private final float[] hidden = new float[WIDTH];

  /** One feature's weights, and what the descent keeps about them. */
  private static final class Row {
    final Row[] parents;
    final float[] own = new float[WIDTH];

    /** Its own weights and all that it inherits. */
    final float[] whole = new float[WIDTH];

    final float[] slope = new float[WIDTH];
    final float[] momentum = new float[WIDTH];
    final float[] power = new float[WIDTH];
    int uses;
    boolean isKept;
    float haste = 1;

    Row(Row... parents) {
      this.parents = parents;
    }
  }

  public Fitting(Learned before, long seed) {
    this.before = before;
    dice = new Dice(seed);
    toChance = row(Learned.CHANCE);
    toGain = row(Learned.GAIN);
    ofHint = row(Learned.HINT);
  }

  /**
   * The weights after some passes over the examples.
   *
   * @param spread see {@link Learned.Units#score}
   * @param pace the size of the largest steps
   */
  public SortedMap<String, short[]> fit(
      List<Example> examples, int spread, int passes, float pace) {
    for (Example example : examples) {
      for (int id : example.active()) {
        rowOf(example.features(), id).uses++;
      }
    }
    Row[] inOrder = rows.values().toArray(Row[]::new);
    chooseRows(inOrder, examples.size());
    List<Example> shuffled = new ArrayList<>(examples);
    int batches = passes * (examples.size() / BATCH + 1);
    for (int batch = 0, next = 0; batch < batches; batch++) {
      inherit(inOrder);
      for (int taken = 0; taken < Math.min(BATCH, shuffled.size()); taken++, next++) {
        if (next % shuffled.size() == 0) {
          dice.shuffle(shuffled);
        }
        addSlopes(shuffled.get(next % shuffled.size()), spread);
      }
      // The steps grow while Adam finds its scale, and shrink so that the last batches don't
      // prevail.
      float share = Math.min(1, (batch + 1) / 10f) * (batches - batch) / batches;
      descend(inOrder, Math.max(pace, LEAST_REACH / batches) * share, batch + 1);
    }
    return rounded();
  }

  private Row rowOf(Features features, int id) {
    Row[] known = rowsById.computeIfAbsent(features, first -> new Row[features.list().size()]);
    if (known[id] == null) {
      Row[] parents =
          Arrays.stream(features.list().parents(id))
              .mapToObj(parent -> rowOf(features, parent))
              .toArray(Row[]::new);
      known[id] = row(features.name(id), parents);
    }
    return known[id];
  }

  private Row row(String name, Row... parents) {
    return rows.computeIfAbsent(
        name,
        first -> {
          Row row = new Row(parents);
          short[] weights = before.row(name);
          for (int unit = 0; unit < WIDTH; unit++) {
            row.own[unit] = (float) weights[unit] / Learned.ONE;
          }
          row.isKept = before.weights().containsKey(name);
          return row;
        });
  }

  /**
   * Keeps the commonest new features. In a first round they start at random, so that units differ.
   */
  private void chooseRows(Row[] inOrder, int examples) {
    for (int at = inOrder.length - 1; at >= 0; at--) {
      for (Row parent : inOrder[at].parents) {
        parent.uses += inOrder[at].uses;
      }
    }
    toChance.uses = Integer.MAX_VALUE;
    toGain.uses = Integer.MAX_VALUE;
    ofHint.isKept = true;
    ofHint.haste = HINT_HASTE;
    Arrays.stream(inOrder)
        .filter(row -> !row.isKept && row.uses >= Math.min(OFTEN, examples))
        .sorted(Comparator.comparingInt(row -> -row.uses))
        .limit(Math.max(0, MOST_ROWS - before.weights().size()))
        .forEach(row -> row.isKept = true);
    for (Row row : before.isEmpty() ? inOrder : new Row[0]) {
      float most =
          row.uses == Integer.MAX_VALUE
              ? FIRST_OUTPUT
              : row.uses > 0 && row.isKept ? FIRST_INPUT / (1 + (float) row.uses / examples) : 0;
      for (int unit = 0; unit < WIDTH; unit++) {
        row.own[unit] = most * (dice.below(2_001) - 1_000) / 1_000;
      }
    }
  }

  private static void inherit(Row[] inOrder) {
    for (Row row : inOrder) {
      System.arraycopy(row.own, 0, row.whole, 0, WIDTH);
      for (Row parent : row.parents) {
        add(parent.whole, row.whole);
      }
    }
  }

  private void addSlopes(Example example, int spread) {
    Row[] known = Objects.requireNonNull(rowsById.get(example.features()));
    Arrays.fill(hidden, 0);
    for (int id : example.active()) {
      add(known[id].whole, hidden);
    }
    float odds = (1 + ofHint.own[0]) * example.hint();
    float gain = ofHint.own[1] * example.hint();
    for (int unit = 0; unit < WIDTH; unit++) {
      hidden[unit] = Math.max(0, hidden[unit]);
      odds += hidden[unit] * toChance.own[unit];
      gain += hidden[unit] * toGain.own[unit];
    }
    float chanceError = (float) (Judgement.squashed(odds) - example.chance()) / BATCH;
    ofHint.slope[0] += chanceError * example.hint();
    float gainError = spread == 0 ? 0 : (gain - example.gain() / spread) / BATCH;
    ofHint.slope[1] += gainError * example.hint();
    for (int unit = 0; unit < WIDTH; unit++) {
      toChance.slope[unit] += chanceError * hidden[unit];
      toGain.slope[unit] += gainError * hidden[unit];
      hidden[unit] =
          hidden[unit] > 0 ? chanceError * toChance.own[unit] + gainError * toGain.own[unit] : 0;
    }
    for (int id : example.active()) {
      add(hidden, known[id].slope);
    }
  }

  private static void descend(Row[] inOrder, float pace, int steps) {
    float recent = Math.max(0.01f, 1f / steps);
    for (int at = inOrder.length - 1; at >= 0; at--) {
      Row row = inOrder[at];
      for (Row parent : row.parents) {
        add(row.slope, parent.slope);
      }
      for (int unit = 0; row.isKept && unit < WIDTH; unit++) {
        float slope = row.slope[unit];
        row.momentum[unit] += 0.2f * (slope - row.momentum[unit]);
        row.power[unit] += recent * (slope * slope - row.power[unit]);
        row.own[unit] -=
            pace
                * row.haste
                * (row.momentum[unit] / ((float) Math.sqrt(row.power[unit]) + FAINT_SLOPE)
                    + FADING * row.own[unit]);
      }
      Arrays.fill(row.slope, 0);
    }
  }

  private static void add(float[] from, float[] to) {
    for (int unit = 0; unit < WIDTH; unit++) {
      to[unit] += from[unit];
    }
  }

  private SortedMap<String, short[]> rounded() {
    SortedMap<String, short[]> weights = new TreeMap<>(before.weights());
    rows.forEach(
        (name, row) -> {
          if (row.isKept) {
            short[] whole = new short[WIDTH];
            for (int unit = 0; unit < WIDTH; unit++) {
              whole[unit] =
                  (short)
                      Math.max(
                          -Learned.LARGEST,
                          Math.min(Learned.LARGEST, Math.round(row.own[unit] * Learned.ONE)));
            }
            weights.put(name, whole);
          }
        });
    return Collections.unmodifiableSortedMap(weights);
  }
}
