"""Starting the program, so that Ctrl-C at any moment, even during an import, gives one line."""

import _thread
import atexit
import gc
import os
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


def run() -> None:
    """As `main`, but a command that succeeds ends without freeing its objects one by one."""
    succeeded = False

    # Registered first, so that it comes after every library's own tidying up.
    @atexit.register
    def leave() -> None:
        if succeeded:
            sys.stdout.flush()
            sys.stderr.flush()
            os._exit(0)

    # Importing frees next to nothing. `cli.main` turns collection on again.
    gc.disable()
    try:
        main()
    except SystemExit as ending:
        succeeded = not ending.code
        raise


if __name__ == "__main__":
    run()
