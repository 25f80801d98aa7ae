"""As much of SMTP as smtplib needs, on loopback."""

import base64
import email.policy
import socketserver
import threading


class MailServer(socketserver.ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, password="p@ss word"):
        super().__init__(("127.0.0.1", 0), _Conversation)
        self.password, self.messages = password, []
        self.port = self.server_address[1]
        self.url = f"smtp://mashang:p%40ss%20word@127.0.0.1:{self.port}"

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *exception):
        self.shutdown()
        self.server_close()


class _Conversation(socketserver.StreamRequestHandler):
    def handle(self):
        self.say("220 ready")
        for line in self.rfile:
            verb, *words = line.split()
            match verb.upper():
                case b"EHLO":
                    self.say("250-hello\r\n250 AUTH PLAIN")
                case b"AUTH":
                    right = base64.b64decode(words[1]).decode().split("\0")[2] == self.server.password
                    self.say("235 welcome" if right else "535 wrong password")
                case b"DATA":
                    self.say("354 go on")
                    text = b"".join(iter(self.rfile.readline, b".\r\n"))
                    self.server.messages.append(email.message_from_bytes(text, policy=email.policy.default))
                    self.say("250 taken")
                case b"QUIT":
                    self.say("221 bye")
                    return
                case _:
                    self.say("250 ok")

    def say(self, reply):
        self.wfile.write(f"{reply}\r\n".encode())
