/* Listens on a free loopback port. It prints the port, and then a line for each
 * connection. */
#include <netinet/in.h>
#include <stdio.h>
#include <sys/socket.h>
#include <unistd.h>

int main(void)
{
    struct sockaddr_in address = {.sin_family = AF_INET,
                                  .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t size = sizeof address;
    int listening = socket(AF_INET, SOCK_STREAM, 0);
    if (bind(listening, (struct sockaddr *)&address, size) != 0 ||
        listen(listening, 16) != 0 ||
        getsockname(listening, (struct sockaddr *)&address, &size) != 0) {
        perror("listener");
        return 1;
    }
    dprintf(1, "%d\n", ntohs(address.sin_port));
    for (int peer; (peer = accept(listening, NULL, NULL)) >= 0; close(peer)) {
        dprintf(1, "connected\n");
    }
    return 1;
}
