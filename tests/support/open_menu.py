"""Another application, with a context menu open at 100,100. Its one item is the argument. Prints what happens."""

import sys

from PySide6.QtCore import QPoint, QTimer
from PySide6.QtWidgets import QApplication, QMenu


def main(item):
    application = QApplication([])
    menu = QMenu()
    menu.setStyleSheet("QMenu { font-size: 28px; min-width: 560px }")
    menu.addAction(item)
    QTimer.singleShot(500, lambda: print("open", flush=True))
    print("chosen" if menu.exec(QPoint(100, 100)) else "nothing chosen", flush=True)
    application.quit()


if __name__ == "__main__":
    main(sys.argv[1])
