"""Starting the program, so that Ctrl-C at any moment, even during an import, gives one line."""

import _thread
import signal
import sys
import time

_TIDYING_SECONDS = 1


class _CtrlC:
    """Remembers a Ctrl-C, because libraries may lose a `KeyboardInterrupt` or turn it into another error."""

    def __init__(self) -> None:
        self.pressed_at = 0.0

    def press(self, *_: object) -> None:
        # A second press must not cut short the tidying up after the first.
        if time.monotonic() - self.pressed_at > _TIDYING_SECONDS:
            self.pressed_at = time.monotonic()
            raise KeyboardInterrupt

    def press_again_if_lost(self, lost: "sys.UnraisableHookArgs") -> None:
        """Interrupt again if Python dropped the exception, as it does in a finaliser or a C callback."""
        if self.pressed_at:
            self.pressed_at = -_TIDYING_SECONDS
            _thread.start_new_thread(_interrupt_soon, ())
        else:
            sys.__unraisablehook__(lost)


def _interrupt_soon() -> None:
    time.sleep(0.01)
    _thread.interrupt_main()


def main() -> None:
    ctrl_c = _CtrlC()
    try:
        try:
            if signal.getsignal(signal.SIGINT) is not signal.SIG_IGN:
                signal.signal(signal.SIGINT, ctrl_c.press)
            sys.unraisablehook = ctrl_c.press_again_if_lost
            from circumrules import cli

            cli.main()
        finally:
            signal.signal(signal.SIGINT, signal.SIG_IGN)
    except BaseException as ending:
        if not ctrl_c.pressed_at or (isinstance(ending, SystemExit) and not ending.code):
            raise
        print("Stopped. No file was left half-written.", file=sys.stderr)
        sys.exit(128 + signal.SIGINT)


if __name__ == "__main__":
    main()
