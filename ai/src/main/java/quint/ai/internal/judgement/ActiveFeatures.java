package quint.ai.internal.judgement;

import java.util.Arrays;

/** The features that one position has. Each is there once for every card that gives it. */
public final class ActiveFeatures {
  private int[] ids = new int[128];
  private int count;
  private float hint;

  /** These features, whether or not any position has them all. */
  public static ActiveFeatures of(int[] ids, float hint) {
    ActiveFeatures active = new ActiveFeatures();
    Arrays.stream(ids).forEach(active::add);
    active.hint = hint;
    return active;
  }

  void clear() {
    count = 0;
  }

  void add(int id) {
    if (count == ids.length) {
      ids = Arrays.copyOf(ids, 2 * count);
    }
    ids[count] = id;
    count += id == FeatureList.NONE ? 0 : 1;
  }

  /**
   * The lead in distance, in {@link Learned.Units}. It is the one feature that counts as a number.
   */
  public float hint() {
    return hint;
  }

  public void setHint(float lead) {
    hint = lead;
  }

  public int count() {
    return count;
  }

  int id(int index) {
    return ids[index];
  }

  public int[] toArray() {
    return Arrays.copyOf(ids, count);
  }
}
