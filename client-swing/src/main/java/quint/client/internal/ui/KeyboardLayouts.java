package quint.client.internal.ui;

import java.awt.KeyboardFocusManager;
import java.awt.event.KeyEvent;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Makes shortcuts work on any keyboard. The number pad and the top row give digits, whatever is
 * printed on them, and a letter of another alphabet counts as the QWERTY letter in its place.
 */
public final class KeyboardLayouts {
  /** The keys by X11's number for their place. */
  private static final String PLACES =
      " ".repeat(10) + "1234567890    QWERTYUIOP    ASDFGHJKL     ZXCVBNM";

  /** The same for a Russian layout, for a system that doesn't tell a key's place. */
  private static final String RUSSIAN =
      " ".repeat(10) + "1234567890    йцукенгшщз    фывапролд     ячсмить";

  private static final Set<Character.UnicodeScript> WESTERN =
      Set.of(Character.UnicodeScript.LATIN, Character.UnicodeScript.COMMON);

  /** Java has no getter for either a key's place or its character without Shift. */
  private static final Pattern DETAILS =
      Pattern.compile("rawCode=([1-9]\\d*),primaryLevelUnicode=(\\d+)");

  private KeyboardLayouts() {}

  /** Does the same for the Ctrl shortcuts of Swing's own components, in every window. */
  public static void applyToSwing() {
    KeyboardFocusManager.getCurrentKeyboardFocusManager()
        .addKeyEventDispatcher(
            event -> {
              if (event.getID() == KeyEvent.KEY_PRESSED && keyOf(event).command()) {
                event.setKeyCode(keyOf(event).code());
              }
              return false;
            });
  }

  static Key keyOf(KeyEvent event) {
    boolean command = (event.isControlDown() || event.isMetaDown()) && !event.isAltDown();
    char typed = event.getKeyChar();
    if (Character.isDigit(typed)) {
      return new Key(KeyEvent.VK_0 + Character.digit(typed, 10), false, command);
    }
    Matcher details = DETAILS.matcher(event.paramString());
    boolean told = details.find();
    int plain = told ? Integer.parseInt(details.group(2)) : Character.toLowerCase(typed);
    int place = told ? Integer.parseInt(details.group(1)) : RUSSIAN.indexOf(plain);
    return new Key(codeOf(event.getKeyCode(), plain, place), event.isShiftDown(), command);
  }

  private static int codeOf(int code, int plain, int place) {
    // The code of a digit or a Latin letter is that character.
    boolean known = code >= '0' && code <= '9' || code >= 'A' && code <= 'Z';
    char usual = place >= 0 && place < PLACES.length() ? PLACES.charAt(place) : ' ';
    boolean foreign = !WESTERN.contains(Character.UnicodeScript.of(plain));
    if (!known && plain > ' ' && (Character.isDigit(usual) || usual != ' ' && foreign)) {
      return usual;
    }
    return switch (code) {
      case KeyEvent.VK_KP_LEFT -> KeyEvent.VK_LEFT;
      case KeyEvent.VK_KP_RIGHT -> KeyEvent.VK_RIGHT;
      case KeyEvent.VK_KP_UP -> KeyEvent.VK_UP;
      case KeyEvent.VK_KP_DOWN -> KeyEvent.VK_DOWN;
      case KeyEvent.VK_RIGHT_PARENTHESIS -> KeyEvent.VK_MINUS; // AZERTY's own minus is its 6.
      default ->
          code >= KeyEvent.VK_NUMPAD0 && code <= KeyEvent.VK_NUMPAD9
              ? code - KeyEvent.VK_NUMPAD0 + KeyEvent.VK_0
              : code;
    };
  }
}
