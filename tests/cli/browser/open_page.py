"""Serves the current folder on the loopback address, and opens one of its pages in headless Chromium.

    open_page.py PAGE                    prints what the page posts to /report
    open_page.py PAGE PICTURE W H        saves a screenshot of the page, once it has loaded
"""
import http.server
import os
import queue
import signal
import subprocess
import sys
import tempfile
import threading
import urllib.parse

PATIENCE_SECONDS = 120
outcomes = queue.Queue()  # a report's bytes, or None when Chromium has ended


class Handler(http.server.SimpleHTTPRequestHandler):
    def do_POST(self):
        report = self.rfile.read(int(self.headers['Content-Length']))
        self.send_response(204)
        self.end_headers()
        outcomes.put(report)

    def log_message(self, *arguments):
        pass


def chromium_command(profile):
    return ['chromium', '--headless', '--disable-gpu', '--disable-quic', '--no-first-run', '--hide-scrollbars',
            '--disable-background-networking', '--disable-component-update', '--disable-sync',
            '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1', '--user-data-dir=' + profile,
            *(['--no-sandbox'] if os.geteuid() == 0 else [])]  # as root it does not start otherwise


def visit(command):
    browser = subprocess.Popen(command, stdout=sys.stderr, start_new_session=True)

    def await_end():
        browser.wait()
        outcomes.put(None)

    threading.Thread(target=await_end, daemon=True).start()
    try:
        return outcomes.get(timeout=PATIENCE_SECONDS)
    except queue.Empty:
        sys.exit(f'the page was not done in {PATIENCE_SECONDS} s')
    finally:
        if browser.returncode is None:
            os.killpg(browser.pid, signal.SIGKILL)
            browser.wait()


def main(page, picture=None, width=None, height=None):
    server = http.server.ThreadingHTTPServer(('127.0.0.1', 0), Handler)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    url = f'http://127.0.0.1:{server.server_port}/{urllib.parse.quote(page)}'
    shot = [f'--screenshot={picture}', f'--window-size={width},{height}'] if picture else []
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        report = visit(chromium_command(profile) + shot + [url])
    if picture:
        sys.exit(None if os.path.exists(picture) else 'Chromium saved no screenshot')
    if report is None:
        sys.exit('Chromium ended before the page reported')
    sys.stdout.buffer.write(report)


main(*sys.argv[1:])
