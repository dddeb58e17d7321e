foreach name : ['check_layers', 'fonts', 'packages']
  test(name, python, args: files('test_' + name + '.py'), suite: 'tools')
endforeach
