/* native.terminal: the screen's size, and keys without Enter. */
#include "host.h"

#include <lauxlib.h>
#include <stdbool.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

/* Then its rows. Nothing if the descriptor is not a terminal. */
static int columns(lua_State *L)
{
    struct winsize window;
    if (ioctl((int)luaL_checkinteger(L, 1), TIOCGWINSZ, &window) != 0) {
        return 0;
    }
    lua_pushinteger(L, window.ws_col > 0 ? window.ws_col : 80);
    lua_pushinteger(L, window.ws_row > 0 ? window.ws_row : 24);
    return 2;
}

static int single_keys(lua_State *L)
{
    static struct termios original;
    static bool saved;
    saved = saved || tcgetattr(STDIN_FILENO, &original) == 0;
    if (saved) {
        struct termios wanted = original;
        if (lua_toboolean(L, 1)) {
            wanted.c_lflag &= ~(ICANON | ECHO);
            wanted.c_cc[VMIN] = 1;
            wanted.c_cc[VTIME] = 0;
        }
        tcsetattr(STDIN_FILENO, TCSANOW, &wanted);
    }
    return 0;
}

int luaopen_native_terminal(lua_State *L)
{
    static const luaL_Reg functions[] = {
        {"columns", columns},
        {"single_keys", single_keys},
        {NULL, NULL},
    };
    luaL_newlib(L, functions);
    return 1;
}
