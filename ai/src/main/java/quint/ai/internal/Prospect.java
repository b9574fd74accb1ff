package quint.ai.internal;

/**
 * How a player stands.
 *
 * @param chance of winning, from 0 to 1
 * @param lead in score as the deal ends: see {@link ScoreLead}
 */
record Prospect(double chance, double lead) {
  /** This, moved a share of the way to another. */
  Prospect towards(Prospect other, double share) {
    return new Prospect(
        chance + share * (other.chance - chance), lead + share * (other.lead - lead));
  }

  Prospect minus(Prospect other) {
    return new Prospect(chance - other.chance, lead - other.lead);
  }

  Prospect times(double factor) {
    return new Prospect(chance * factor, lead * factor);
  }
}
