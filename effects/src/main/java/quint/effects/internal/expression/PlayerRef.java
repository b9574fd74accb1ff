package quint.effects.internal.expression;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import quint.effects.internal.words.English;
import quint.engine.PlayerId;
import quint.engine.internal.program.Formula;
import quint.engine.internal.program.PileId;
import quint.engine.internal.program.StepContext;

/**
 * One player or several, as a script names them.
 *
 * @param formula for {@link Form#ONE} the player, and for {@link Form#SEVERAL} a bit for each
 * @param name such as "the player on your left"
 */
public record PlayerRef(Form form, @Nullable Formula formula, String name, String possessive)
    implements Term {
  /** How the players are found. Every move asks, so the common ways need no formula. */
  public enum Form {
    ME,
    /** The other of two players. */
    OTHER,
    /** Both of two players. */
    BOTH,
    /** Whoever owns the card that is being looked at. */
    OWNER,
    TABLE,
    ONE,
    SEVERAL
  }

  public static final PlayerRef ME = new PlayerRef(Form.ME, null, English.ME, English.MY);
  public static final PlayerRef OTHER =
      new PlayerRef(Form.OTHER, null, English.THEM, English.THEIR);
  public static final PlayerRef BOTH = new PlayerRef(Form.BOTH, null, "each player", "either");
  public static final PlayerRef OWNER = new PlayerRef(Form.OWNER, null, "its owner", "its owner's");
  public static final PlayerRef TABLE = new PlayerRef(Form.TABLE, null, "the table", "the");

  /** The formula gives a player, or {@link PileId#NOBODY}. */
  public static PlayerRef one(Formula player, String name) {
    return new PlayerRef(Form.ONE, player, name, name + "'s");
  }

  public static PlayerRef several(Formula bits, String name) {
    return new PlayerRef(Form.SEVERAL, bits, name, name + "'s");
  }

  /** The player that a counter's value, or a local's, stands for. */
  public static int ofNumber(int number) {
    return number == 0 ? PileId.NOBODY : number - 1;
  }

  public static int toNumber(int player) {
    return player < PlayerId.MOST ? player + 1 : 0;
  }

  /** Some players in the order of play: "my" player first, and then those to the left. */
  public static int[] inOrder(StepContext game, int bits) {
    int seats = game.table().catalog().players();
    int[] players = new int[Integer.bitCount(bits & (1 << seats) - 1)];
    for (int seat = game.me(), found = 0;
        found < players.length;
        seat = seat + 1 == seats ? 0 : seat + 1) {
      if ((bits >> seat & 1) != 0) {
        players[found++] = seat;
      }
    }
    return players;
  }

  public boolean isSeveral() {
    return form == Form.BOTH || form == Form.SEVERAL;
  }

  /** Whether it can depend on the card that is being moved. */
  public boolean varies() {
    return form == Form.OWNER || form == Form.ONE;
  }

  /** The player, or the first of several. It may be {@link PileId#TABLE} or nobody. */
  public int player(StepContext game) {
    return switch (form) {
      case ME -> game.me();
      case ONE -> Objects.requireNonNull(formula).of(game);
      case OTHER -> game.me() ^ 1;
      case TABLE -> PileId.TABLE;
      case OWNER -> CardRefs.owner(game, game.subject());
      default -> first(game);
    };
  }

  private int first(StepContext game) {
    return Arrays.stream(inOrder(game, bits(game))).findFirst().orElse(PileId.NOBODY);
  }

  /** A bit for each player. */
  public int bits(StepContext game) {
    int everyone = game.table().catalog().everyone();
    return form == Form.BOTH
        ? everyone
        : everyone
            & (form == Form.SEVERAL ? Objects.requireNonNull(formula).of(game) : 1 << player(game));
  }

  public PlayerRef called(String newName) {
    return new PlayerRef(form, formula, newName, newName + "'s");
  }

  @Override
  public String sort() {
    return isSeveral() ? "several players" : "a player";
  }
}
