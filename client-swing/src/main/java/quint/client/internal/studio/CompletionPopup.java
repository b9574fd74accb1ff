package quint.client.internal.studio;

import java.awt.EventQueue;
import java.awt.Rectangle;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JList;
import javax.swing.JPopupMenu;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.text.BadLocationException;

/**
 * Explains the word at the editor's caret, and on Ctrl+Space lists the words that could be there.
 */
final class CompletionPopup {
  private static final String HINT = "Ctrl+Space lists what can be written here.";

  private final JTextArea text;
  private final Supplier<Optional<Suggestions>> suggestions;
  private final JTextArea help = new JTextArea(HINT, 2, 0);
  private final JPopupMenu popup = new JPopupMenu();
  private final JList<String> list = PlainSwing.list("Suggestions", this::accept);
  private List<Suggestions.Suggestion> offered = List.of();

  CompletionPopup(JTextArea text, Supplier<Optional<Suggestions>> suggestions) {
    this.text = text;
    this.suggestions = suggestions;
    help.setEditable(false);
    help.setFocusable(false);
    help.setOpaque(false);
    help.setLineWrap(true);
    help.setWrapStyleWord(true);
    help.setBorder(BorderFactory.createEmptyBorder(3, 8, 3, 8));
    help.getAccessibleContext().setAccessibleName("Help");
    // The editor keeps the focus, so that typing on narrows the list.
    popup.setFocusable(false);
    list.setFocusable(false);
    list.setFont(text.getFont());
    list.setPrototypeCellValue("m".repeat(26));
    list.addListSelectionListener(event -> explainSelection());
    popup.add(new JScrollPane(list));
    text.addKeyListener(new Keys());
    // The document can't be measured while it tells of a change.
    text.addCaretListener(event -> EventQueue.invokeLater(this::followCaret));
  }

  JComponent helpLine() {
    return help;
  }

  private void followCaret() {
    if (popup.isVisible()) {
      open();
      return;
    }
    String word = text.getText().substring(wordEdge(-1), wordEdge(1));
    help.setText(
        possible().stream()
            .filter(
                each ->
                    each.word().equals(word) || each.word().equals(word.replaceFirst(".*\\.", "")))
            .map(each -> each.word() + ": " + each.help())
            .findFirst()
            .orElse(suggestions.get().isPresent() ? HINT : ""));
  }

  private void open() {
    String typed = text.getText().substring(wordEdge(-1), text.getCaretPosition());
    offered = possible().stream().filter(each -> each.word().startsWith(typed)).toList();
    if (offered.isEmpty()) {
      popup.setVisible(false);
      help.setText("There is nothing to suggest here.");
      return;
    }
    list.setListData(offered.stream().map(Suggestions.Suggestion::word).toArray(String[]::new));
    select(0);
    try {
      Rectangle at = text.modelToView2D(wordEdge(-1)).getBounds();
      int height = popup.getPreferredSize().height;
      // Under the last lines it would cover the help.
      boolean fitsBelow = at.getMaxY() + height <= text.getVisibleRect().getMaxY();
      popup.show(text, at.x, fitsBelow ? at.y + at.height : at.y - height);
    } catch (BadLocationException impossible) {
      throw new IllegalStateException(impossible);
    }
  }

  private List<Suggestions.Suggestion> possible() {
    String before = text.getText().substring(0, wordEdge(-1));
    return suggestions.get().map(all -> all.after(before)).orElse(List.of());
  }

  private void select(int index) {
    list.setSelectedIndex(Math.floorMod(index, offered.size()));
    list.ensureIndexIsVisible(list.getSelectedIndex());
  }

  private void explainSelection() {
    int index = list.getSelectedIndex();
    if (index >= 0 && index < offered.size()) {
      help.setText(offered.get(index).word() + ": " + offered.get(index).help());
    }
  }

  private void accept(int index) {
    popup.setVisible(false);
    text.replaceRange(offered.get(index).word(), wordEdge(-1), wordEdge(1));
  }

  /** Where the word at the caret starts, for -1, or ends, for 1. */
  private int wordEdge(int direction) {
    String all = text.getText();
    int at = Math.min(text.getCaretPosition(), all.length());
    while (isInWord(all, direction < 0 ? at - 1 : at)) {
      at += direction;
    }
    return at;
  }

  private static boolean isInWord(String all, int at) {
    return at >= 0
        && at < all.length()
        && (Character.isLetterOrDigit(all.charAt(at)) || ".-".indexOf(all.charAt(at)) >= 0);
  }

  private final class Keys extends KeyAdapter {
    @Override
    public void keyPressed(KeyEvent key) {
      if (key.getKeyCode() == KeyEvent.VK_SPACE && key.isControlDown()) {
        open();
        key.consume();
      } else if (popup.isVisible()) {
        switch (key.getKeyCode()) {
          case KeyEvent.VK_UP -> select(list.getSelectedIndex() - 1);
          case KeyEvent.VK_DOWN -> select(list.getSelectedIndex() + 1);
          case KeyEvent.VK_ENTER, KeyEvent.VK_TAB -> accept(list.getSelectedIndex());
          case KeyEvent.VK_ESCAPE -> popup.setVisible(false);
          default -> {
            return;
          }
        }
        key.consume();
      }
    }
  }
}
