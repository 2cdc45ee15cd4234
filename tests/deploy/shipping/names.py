"""A stand-in for Docker's name server, on loopback."""

import socketserver
import struct
from ipaddress import IPv4Address

HEADER_BYTES = 12
FOUND, NO_SUCH_NAME = 0x8180, 0x8183


class Lookup(socketserver.BaseRequestHandler):
    def handle(self):
        query, channel = self.request
        # RFC 1035: the question starts with the name's first label, after a byte for its length.
        question = query[HEADER_BYTES:]
        host = self.server.hosts.get(question[1:1 + question[0]].decode())
        flags, record = NO_SUCH_NAME, b""
        if host:
            name_of_the_question, address_type, internet, seconds = 0xC000 | HEADER_BYTES, 1, 1, 600
            flags = FOUND
            record = struct.pack("!3HIH4s", name_of_the_question, address_type, internet, seconds,
                                 4, IPv4Address(host).packed)
        header = query[:2] + struct.pack("!5H", flags, 1, bool(record), 0, 0)
        channel.sendto(header + question + record, self.client_address)


class NameServer(socketserver.UDPServer):
    """Answers from `hosts`, which may change at any time."""

    def __init__(self, hosts):
        super().__init__(("127.0.0.1", 0), Lookup)
        self.hosts = hosts
