/* Python under our own name and icon, which is what Windows shows when it asks about the camera or the network.
   Its manifest also makes UTF-8 the code page, so that C libraries can open a path with accents in it. */
#include <wchar.h>

__declspec(dllimport) int Py_Main(int count, wchar_t **arguments);

int wmain(int count, wchar_t **arguments) { return Py_Main(count, arguments); }
