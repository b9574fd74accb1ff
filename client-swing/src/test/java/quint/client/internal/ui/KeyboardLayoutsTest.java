package quint.client.internal.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import javax.swing.JPanel;
import javax.swing.KeyStroke;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Key events as systems report them. A place of 0 is one that the system doesn't tell. */
class KeyboardLayoutsTest {
  @ParameterizedTest(name = "{0}")
  @CsvSource({
    "number pad,               97, 1, 87, 1,      , 1",
    "number pad's arrow,      226,  , 83,  ,      , LEFT",
    "AZERTY 1,                150, &, 10, &,      , 1",
    "AZERTY 1 with Shift,     150, 1, 10, &, shift, 1",
    "AZERTY 2,                  0, é, 11, é,      , 2",
    "AZERTY 6,                 45, -, 15, -,      , 6",
    "AZERTY minus,            522, ), 20, ),      , MINUS",
    "AZERTY A,                 65, a, 24, a,      , A",
    "Czech 1,                 521, +, 10, +,      , 1",
    "Czech 0,                   0, é, 19, é,      , 0",
    "Russian D with Shift,      0, В, 40, в, shift, shift D",
    "Russian Ctrl+S,            0,  , 39, ы,  ctrl, ctrl S",
    "Russian M with no place,   0, ь,  0,  ,      , M",
    "Greek S,                   0, σ, 39, σ,      , S",
    "Hebrew Z,                  0, ז, 52, ז,      , Z",
    "Dvorak's semicolon,       59, ;, 52, ;,      , SEMICOLON",
    "Enter on Windows,         10,  , 13,  ,      , ENTER",
    "Right on Windows,         39,  , 39,  ,      , RIGHT"
  })
  void givesTheKeyThatShortcutsName(
      String name, int code, Character typed, int place, Character plain, String held, String key) {
    int modifiers =
        held == null
            ? 0
            : held.equals("ctrl") ? InputEvent.CTRL_DOWN_MASK : InputEvent.SHIFT_DOWN_MASK;
    char character = typed == null ? KeyEvent.CHAR_UNDEFINED : typed;
    KeyEvent event =
        new KeyEvent(new JPanel(), KeyEvent.KEY_PRESSED, 0, modifiers, code, character) {
          @Override
          public String paramString() {
            return super.paramString()
                .replace("rawCode=0", "rawCode=" + place)
                .replace("Unicode=0", "Unicode=" + (plain == null ? 0 : (int) plain));
          }
        };

    int expected = KeyStroke.getKeyStroke(key).getKeyCode();
    assertThat(KeyboardLayouts.keyOf(event))
        .isEqualTo(new Key(expected, key.startsWith("shift"), key.startsWith("ctrl")));
  }
}
